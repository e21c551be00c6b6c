#pragma once

// The fields of a CSV or TSV line.

#include <optional>
#include <string_view>

#include "text/words.hpp"

namespace labyrinth::detail {

/// What separates the fields of a table that starts with `head`. ' ' stands for any run of blanks.
/// Empty if the text does not look like a table.
[[nodiscard]] std::optional<char> find_delimiter(std::string_view head);

/// Reads 1, 1.0, 1e0 and, as some spreadsheets write it, 1,0.
[[nodiscard]] std::optional<double> field_number(std::string_view field);

/// Calls visit(field) for each, without its quotes and outer blanks.
template <class Visit>
void for_each_field(std::string_view line, char delimiter, Visit&& visit) {
  if (delimiter == ' ') line = trim(line);
  const auto separates = [&](char c) { return c == delimiter || (delimiter == ' ' && c == '\t'); };
  for (std::size_t start = 0; start <= line.size();) {
    std::size_t end = start;
    for (bool quoted = false; end < line.size() && (quoted || !separates(line[end])); ++end) {
      quoted = quoted != (line[end] == '"');
    }
    std::string_view field = line.substr(start, end - start);
    if (field.size() != 1 || is_blank(field[0])) field = trim(field);
    if (field.size() >= 2 && field.front() == '"' && field.back() == '"') {
      field = trim(field.substr(1, field.size() - 2));
    }
    if (delimiter != ' ' || end > start) visit(field);
    start = end + 1;
  }
}

struct Dialect {
  char delimiter = ',';
  /// Whether each row starts with its own number, as a data frame writes it.
  bool indexed = false;
};

/// Calls visit(column, field) for each field but a row's own number.
template <class Visit>
void for_each_value(std::string_view line, const Dialect& dialect, const Visit& visit) {
  std::int64_t column = dialect.indexed ? -1 : 0;
  for_each_field(line, dialect.delimiter, [&](std::string_view field) {
    if (column++ >= 0) visit(column - 1, field);
  });
}

}  // namespace labyrinth::detail
