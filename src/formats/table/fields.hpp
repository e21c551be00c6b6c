#pragma once

// The fields of a table's line, and what separates them.

#include <optional>
#include <string_view>

#include "text/words.hpp"

namespace labyrinth::detail {

/// What separates the fields of a table that starts with `head`. ' ' stands for any run of blanks.
/// Empty if the text does not look like a table.
[[nodiscard]] std::optional<char> find_delimiter(std::string_view head);

/// Reads 1, 1.0, 1e0, inf, nan and, as some spreadsheets write it, 1,0.
[[nodiscard]] std::optional<double> field_number(std::string_view field);
/// Reads true and false, in any case.
[[nodiscard]] std::optional<bool> field_truth(std::string_view field);
/// Whether a field is a number, a truth or a word for a missing value, and so is no heading.
[[nodiscard]] bool is_datum(std::string_view field);

/// A line such as "# made by hand", as numpy.savetxt and Octave write above their rows.
[[nodiscard]] bool is_comment(std::string_view line, char delimiter);
/// Whether the line is single digits with one delimiter between each two, as most rows are.
[[nodiscard]] bool is_digit_row(std::string_view line, char delimiter);
/// Whether the line is numbers between blanks that no text grid would hold, such as "0 100 0".
[[nodiscard]] bool holds_wide_numbers(std::string_view line);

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
    if (!field.empty() && (is_blank(field.front()) || is_blank(field.back()))) field = trim(field);
    if (field.size() >= 2 && field.front() == '"' && field.back() == '"') {
      field = trim(field.substr(1, field.size() - 2));
    }
    if (delimiter != ' ' || end > start) visit(field);
    start = end + 1;
  }
}

struct Dialect {
  char delimiter = ',';
  /// Whether each row starts with its own number or name, as a data frame writes it.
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
