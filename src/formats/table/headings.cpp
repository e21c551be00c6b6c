#include "formats/table/headings.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "formats/preamble.hpp"
#include "text/compose.hpp"

namespace labyrinth::detail {
namespace {

using Fields = std::span<const std::string>;
using Openings = std::span<const Opening>;

/// With no corner to mark them, fewer labels than this may well be cells.
constexpr std::size_t fewest_bare_labels = 8;

std::vector<Opening> read_openings(Source& source, char delimiter) {
  constexpr std::size_t longest = 1000;
  constexpr int most_lines = 1000;
  std::vector<Opening> openings;
  for (int lines = 0; lines < most_lines && openings.size() < most_title_lines; ++lines) {
    const Source::Position at = source.position();
    const std::optional<std::string_view> line = source.line();
    if (!line) break;
    if (is_comment(*line, delimiter)) continue;
    Opening opening{at, source.position(), std::string(line->substr(0, longest)), {}};
    std::vector<std::string>& fields = opening.fields;
    for_each_field(opening.line, delimiter, [&](auto field) { fields.emplace_back(field); });
    if (line->size() > longest && fields.size() > 1) fields.pop_back();
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
    if (!fields.empty()) openings.push_back(std::move(opening));
  }
  return openings;
}

/// Up to the last that is not empty.
std::int64_t count_fields(Source& source, const Opening& opening, char delimiter) {
  source.seek(opening.at);
  std::int64_t count = 0;
  std::int64_t filled = 0;
  for_each_field(source.line().value_or(""), delimiter, [&](std::string_view field) {
    ++count;
    if (!field.empty()) filled = count;
  });
  return filled;
}

bool are_distinct(Fields fields) {
  return std::set<std::string_view>(fields.begin(), fields.end()).size() == fields.size();
}

/// "A", "V1" or "[,1]", but not "0", "inf" or "#".
bool are_names(Fields fields) {
  const auto is_name = [](const std::string& field) {
    return !is_datum(field) && (field.size() > 1 || (field.size() == 1 && is_letter(field[0])));
  };
  return std::ranges::all_of(fields, is_name) && are_distinct(fields);
}

/// Whether the fields are `first`, `first` + 1 and so on.
bool count_from(Fields fields, double first) {
  return std::ranges::all_of(fields, [&](auto& field) { return field_number(field) == first++; });
}

bool counts(Fields fields) { return count_from(fields, 0) || count_from(fields, 1); }

/// As the index of a data frame from which rows were dropped.
bool rises(Fields fields) {
  std::optional<double> last = -1;
  return fields.size() >= 3 && std::ranges::all_of(fields, [&](const std::string& field) {
           return std::exchange(last, field_number(field)) < field_number(field);
         });
}

std::vector<std::string> first_column(Openings rows) {
  std::vector<std::string> column;
  for (const Opening& row : rows) column.push_back(row.fields.front());
  return column;
}

/// Whether labels that count end above every number in the rows, outside their first column.
bool stand_out(Fields labels, Openings rows) {
  const auto below_last = [&](const std::string& field) {
    return field_number(field).value_or(0) < field_number(labels.back()).value_or(0);
  };
  return counts(labels) && std::ranges::all_of(rows, [&](const Opening& row) {
           return row.fields.size() > 1 &&
                  std::all_of(row.fields.begin() + 1, row.fields.end(), below_last);
         });
}

/// Whether most of the last line is data, leaving aside what may be its index.
bool is_over_data(const Opening& last) {
  const Fields cells = Fields(last.fields).subspan(last.fields.size() > 1 ? 1 : 0);
  return 2 * std::ranges::count_if(cells, is_datum) >
         std::ssize(cells) - std::ranges::count(cells, std::string());
}

/// Whether a word of the first line comes again below it, as a cell's would and a heading's not.
bool has_words_of_cells(Openings lines) {
  std::set<std::string_view> words;
  for (const std::string& field : lines.front().fields) {
    if (!field.empty() && !is_datum(field)) words.insert(field);
  }
  return std::ranges::any_of(lines.subspan(1), [&](const Opening& row) {
    const auto is_known = [&](const std::string& field) { return words.contains(field); };
    return !are_names(row.fields) &&
           std::any_of(row.fields.begin() + 1, row.fields.end(), is_known);
  });
}

bool is_title(const Opening& opening, const Opening& last, char delimiter) {
  if (!reads_as_title(opening.line, "") || std::ranges::all_of(opening.fields, is_datum))
    return false;
  const auto data = std::ranges::count_if(opening.fields, is_datum);
  const bool row_with_words =
      opening.fields.size() == last.fields.size() && 2 * data >= std::ssize(opening.fields);
  return !has(opening.line, delimiter) ||
         (is_over_data(last) && are_distinct(opening.fields) && !row_with_words);
}

enum class Labels { none, columns, columns_and_rows };

/// What the first of these lines is to the others. R and pandas leave the corner over an index
/// empty, or leave it out.
Labels labels_of(Source& source, Openings lines, char delimiter) {
  const Fields top = lines.front().fields;
  const Openings rows = lines.subspan(1);
  if (top.size() < 2) return Labels::none;
  const std::vector<std::string> column = first_column(rows);
  const bool over_data = is_over_data(rows.back());
  const auto are_headings = [&](Fields fields) {
    return (counts(fields) && fields.size() + rows.size() >= 4) || (over_data && are_names(fields));
  };
  const bool index = counts(column) || rises(column) || (over_data && are_names(column));
  if (top[0].empty() && index && are_headings(top.subspan(1))) return Labels::columns_and_rows;
  if (!is_datum(top[0]) && top.size() > 3 && counts(top.subspan(1)) && index && rows.size() > 1)
    return Labels::columns_and_rows;
  if (index && are_headings(top) &&
      count_fields(source, lines[0], delimiter) + 1 == count_fields(source, rows[0], delimiter)) {
    return Labels::columns_and_rows;
  }
  const auto named = std::ranges::find_if_not(top, &std::string::empty);
  if (over_data && top.end() - named >= 2 && are_names({named, top.end()})) {
    return rows.size() >= 3 && stand_out(column, rows) ? Labels::columns_and_rows : Labels::columns;
  }
  const bool bare = top.size() >= fewest_bare_labels && top[0] == "0" && rows.size() >= 3;
  return bare && stand_out(top, rows) ? Labels::columns : Labels::none;
}

void warn_of_counting(Openings rows, std::vector<std::string>& warnings) {
  const Fields top = rows.front().fields;
  const std::vector<std::string> column = first_column(rows);
  if ((top.size() >= 3 && count_from(top, 0) && rows.size() > 1) ||
      (top.size() >= 4 && rows.size() > 2 && stand_out(top, rows.subspan(1)))) {
    warnings.push_back(compose(
        "the first row counts {}, {}, {} and so on; it was read as cells, not as column headings. "
        "If it is one, delete it, or in pandas save with header=False",
        top[0], top[1], top[2]));
  } else if (column.size() >= 4 && stand_out(column, rows)) {
    warnings.push_back(compose(
        "the first column counts {}, {}, {} and so on; it was read as cells, not as an index. If "
        "it is one, delete it, or in pandas save with index=False",
        column[0], column[1], column[2]));
  }
}

}  // namespace

std::optional<Opening> skip_headings(Source& source, Dialect& dialect,
                                     std::vector<std::string>& warnings) {
  Source::Position start = source.position();
  const std::vector<Opening> openings = read_openings(source, dialect.delimiter);
  Openings rest = openings;
  for (; rest.size() > 1 && !dialect.indexed; rest = rest.subspan(1)) {
    const Opening& top = rest.front();
    if (has_words_of_cells(rest)) break;
    const Labels labels = labels_of(source, rest, dialect.delimiter);
    const std::int64_t line = top.after.line;
    dialect.indexed = labels == Labels::columns_and_rows;
    if (labels != Labels::none) {
      warnings.push_back(compose("line {} {} skipped as headings", line,
                                 dialect.indexed ? "and the first column were" : "was"));
    } else if (!top.line.starts_with("sep=")) {
      if (!is_title(top, rest.back(), dialect.delimiter)) break;
      warnings.push_back(title_warning(top.line, line));
    }
    start = top.after;
  }
  source.seek(start);
  if (rest.empty() || dialect.indexed) return std::nullopt;
  const std::vector<std::string> column = first_column(rest);
  if (column.size() >= fewest_bare_labels && column[0] == "0" && stand_out(column, rest)) {
    dialect.indexed = true;
    warnings.emplace_back("the first column counts 0, 1, 2 and so on, and was skipped as an index");
    return std::nullopt;
  }
  warn_of_counting(rest, warnings);
  return rest.front();
}

}  // namespace labyrinth::detail
