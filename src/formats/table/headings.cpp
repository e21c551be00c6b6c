#include "formats/table/headings.hpp"

#include <set>

#include "formats/preamble.hpp"

namespace labyrinth::detail {
namespace {

std::vector<Opening> read_openings(Source& source, char delimiter) {
  std::vector<Opening> openings;
  for (int lines = 0; lines < most_title_lines; ++lines) {
    Opening opening{source.position(), {}, {}};
    const std::optional<std::string_view> line = source.line();
    if (!line) break;
    opening.line = line->substr(0, 1000);
    for_each_value(opening.line, {delimiter}, [&](std::int64_t column, std::string_view field) {
      if (column == 0) opening.corner_empty = field.empty();
      if (field.empty()) return;
      opening.values.emplace_back(field);
      opening.numbers += field_number(field) ? 1 : 0;
    });
    if (!opening.values.empty()) openings.push_back(std::move(opening));
  }
  return openings;
}

bool is_heading(const Opening& opening, const Opening& last, char delimiter) {
  if (&opening == &last) return false;
  const bool over_numbers = last.numbers == last.values.size();
  if (reads_as_title(opening.line, "") && !has(opening.line, delimiter)) return true;
  const std::set<std::string> distinct(opening.values.begin(), opening.values.end());
  return over_numbers && distinct.size() == opening.values.size() &&
         (reads_as_title(opening.line, "") ||
          (opening.numbers == 0 && distinct.size() >= 2 && !has(opening.line, '.')));
}

}  // namespace

std::optional<Opening> skip_headings(Source& source, Dialect& dialect,
                                     std::vector<std::string>& warnings) {
  Source::Position start = source.position();
  const std::vector<Opening> openings = read_openings(source, dialect.delimiter);
  std::size_t i = 0;
  for (; i + 1 < openings.size(); ++i) {
    const Opening& opening = openings[i];
    const bool heading = is_heading(opening, openings.back(), dialect.delimiter);
    dialect.indexed = opening.corner_empty && (heading || opening.counts_columns()) &&
                      i + 2 < openings.size() && openings[i + 1].values[0] == "0" &&
                      openings[i + 2].values[0] == "1" &&
                      openings.back().values[0] == std::to_string(openings.size() - i - 2);
    if (!heading && !dialect.indexed) break;
    if (!opening.line.starts_with("sep="))
      warnings.push_back(title_warning(opening.line, opening.at.line + 1));
    source.seek(opening.at);
    source.line();
    start = source.position();
    if (dialect.indexed) break;
  }
  source.seek(start);
  return i < openings.size() && !dialect.indexed ? std::optional(openings[i]) : std::nullopt;
}

}  // namespace labyrinth::detail
