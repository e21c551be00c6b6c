// CSV and TSV. A survey finds which value means free, and whether empty fields are cells or only a
// spreadsheet's padding; a second pass packs the rows.

#include <algorithm>

#include "error/mention.hpp"
#include "formats/growing_size.hpp"
#include "formats/preamble.hpp"
#include "formats/readers.hpp"
#include "formats/table/headings.hpp"
#include "formats/values.hpp"
#include "text/compose.hpp"

namespace labyrinth::detail {
namespace {

struct Sighting {
  std::int64_t line = 0;
  std::string field;
};

/// Columns of one row; `end` is one past the last.
struct Columns {
  std::int64_t first = 0;
  std::int64_t end = 0;
  friend bool operator==(const Columns&, const Columns&) = default;
};

/// The rows under one reading of the file.
struct Shape {
  std::int64_t rows = 0;
  std::int64_t widest = 0;
  Columns columns;
  std::int64_t first_line = 0;
  std::int64_t uneven_line = 0;
  Columns uneven;

  void add(Columns row, std::int64_t line) {
    if (rows++ == 0) {
      columns = row;
      first_line = line;
    }
    widest = std::max(widest, row.end);
    if (uneven_line != 0 || row == columns) return;
    uneven_line = line;
    uneven = row;
  }
};

struct TableSurvey {
  Source::Position start;
  /// With empty fields as cells, and without those around the edge.
  Shape written;
  Shape filled;
  bool empty_inside = false;
  Sighting zero;
  Sighting minus_one;
  Sighting word;
};

bool means_zero(std::string_view word) {
  return word == "." || (word.size() == 5 && lower_case(word) == "false");
}

bool is_one_digit(std::string_view field) { return field.size() == 1 && is_digit(field[0]); }

void note_value(TableSurvey& survey, std::string_view field, std::int64_t line) {
  const auto note = [&](Sighting& sighting) {
    if (sighting.line == 0) sighting = {line, std::string(field)};
  };
  const std::optional<double> value = field_number(field);
  if (value == -1) note(survey.minus_one);
  if (value ? *value == 0 : means_zero(field)) note(survey.zero);
  const bool plainly_wall = field == "#" || field == "x" || field == "X";
  if (!value && !means_zero(field) && !plainly_wall && lower_case(field) != "true")
    note(survey.word);
}

bool is_row(std::string_view line, const Dialect& dialect) {
  return !trim(line).empty() || (dialect.delimiter == '\t' && has(line, '\t'));
}

TableSurvey survey_table(Source& source, const Dialect& dialect, const LoadOptions& options) {
  TableSurvey survey;
  survey.start = source.position();
  while (const std::optional<std::string_view> line = source.line()) {
    const std::int64_t number = source.position().line;
    if (number > std::int64_t{4} * max_side)
      check_cells(source, 1, number, options, Extent::so_far);
    if (!is_row(*line, dialect)) continue;
    Columns filled;
    std::int64_t fields = 0;
    for_each_value(*line, dialect, [&](std::int64_t column, std::string_view field) {
      ++fields;
      if (field.empty()) return;
      if (filled.end == 0) filled = {column, column};
      survey.empty_inside = survey.empty_inside || column != filled.end;
      filled.end = column + 1;
      if (!is_one_digit(field) || survey.zero.line == 0) note_value(survey, field, number);
    });
    survey.written.add({0, fields}, number);
    if (filled.end == 0) continue;
    survey.filled.add(filled, number);
    check_growing_size(source, survey.start, filled.end - filled.first, survey.filled.rows,
                       options);
  }
  if (survey.written.rows == 0) throw source.error("the file holds no grid");
  return survey;
}

struct TableLayout {
  Columns columns;
  std::int64_t rows = 0;
  bool skips_empty_rows = false;

  [[nodiscard]] std::int64_t width() const { return columns.end - columns.first; }
};

/// A table that spells out its free cells and fills a rectangle is that rectangle.
TableLayout table_layout(const Source& source, const TableSurvey& survey) {
  const bool spells_free = survey.zero.line != 0 || survey.minus_one.line != 0;
  if (spells_free && !survey.empty_inside && survey.filled.uneven_line == 0) {
    return {survey.filled.columns, survey.filled.rows, true};
  }
  const Shape& shape = survey.written;
  if (shape.uneven_line != 0 &&
      (spells_free || !(survey.empty_inside || survey.filled.columns.first > 0))) {
    throw source.error(
        compose("this row has {}{}, but the row on line {} has {}", shape.uneven.end,
                shape.uneven.end == 1 ? " cell" : " cells", shape.first_line, shape.columns.end),
        shape.uneven_line);
  }
  return {{0, shape.widest}, shape.rows, false};
}

Map pack_table(Source& source, const Dialect& dialect, const TableSurvey& survey,
               const TableLayout& layout, const LoadOptions& options) {
  const ValueLegend legend(options);
  if (!legend.given() && survey.zero.line != 0 && survey.minus_one.line != 0) {
    throw source.error(
        compose("both 0 (line {}) and -1 (line {}) occur; say which is free with {}, {} or {}",
                survey.zero.line, survey.minus_one.line, mention("free", "0"),
                mention("free", "-1"), mention("free", "-1,0")));
  }
  const bool has_empty = survey.empty_inside || survey.written.rows != survey.filled.rows ||
                         survey.filled.uneven_line != 0 ||
                         survey.filled.columns != survey.written.columns;
  if (!legend.given() && survey.word.line != 0 && survey.zero.line == 0 &&
      survey.minus_one.line == 0 && !has_empty) {
    throw source.error(compose("the table holds words such as {}, and no cell is 0 or empty; say "
                               "which are free with {}",
                               in_quotes(survey.word.field), mention("free")),
                       survey.word.line);
  }
  const auto is_free = [&](std::string_view field) {
    if (field.empty()) return !options.wall || legend.is_free(0.0).value_or(true);
    const std::optional<double> value = field_number(field);
    if (!legend.given()) return value ? *value == 0 || *value == -1 : means_zero(field);
    if (const auto free = value ? legend.is_free(*value) : legend.is_free(field)) return *free;
    throw source.error(ValueLegend::undecided(in_quotes(field)), source.position().line);
  };
  check_cells(source, layout.width(), layout.rows, options);
  Bitmap free(static_cast<int>(layout.width()), static_cast<int>(layout.rows));
  source.seek(survey.start);
  for (int y = 0; y < free.height();) {
    const std::optional<std::string_view> line = source.line();
    if (!line) throw source.error("the file changed while it was read", Error::Kind::io);
    if (!is_row(*line, dialect)) continue;
    int cells = 0;
    for_each_value(*line, dialect, [&](std::int64_t, std::string_view field) {
      if ((field.empty() && layout.skips_empty_rows) || cells == free.width()) return;
      const bool quick = is_one_digit(field) && !legend.given();
      free.row(y)[cells / 64] |= Word{quick ? field[0] == '0' : is_free(field)} << cells % 64;
      ++cells;
    });
    if (cells == 0 && layout.skips_empty_rows) continue;
    for (; cells < free.width() && is_free(""); ++cells) free.set(cells, y);
    ++y;
  }
  return make_map(std::move(free), options);
}

}  // namespace

bool is_table(std::string_view head) {
  return !has(head, "\":") && !has(head, "=\"") && find_delimiter(head);
}

Map read_table(Source& source, const LoadOptions& options) {
  const std::string_view head = source.peek(head_bytes);
  Dialect dialect{find_delimiter(head).value_or(has(head, '\t')  ? '\t'
                                                : has(head, ';') ? ';'
                                                                 : ',')};
  std::vector<std::string> warnings;
  const std::optional<Opening> first = skip_headings(source, dialect, warnings);
  const Source::Position start = source.position();
  std::optional<TableSurvey> survey;
  const std::optional<SizeLine> size = first ? to_size_line(first->line) : std::nullopt;
  if (size) {
    source.seek(first->at);
    source.line();
  }
  if (size && !trim(source.peek(head_bytes)).empty()) {
    survey = survey_table(source, dialect, options);
    const Shape& written = survey->written;
    const bool may_be_row =
        written.widest == std::ssize(first->values) || has(first->line, dialect.delimiter);
    const Shape& filled = survey->filled;
    if (!size->matches(written.widest, written.rows) &&
        !size->matches(filled.columns.end - filled.columns.first, filled.rows)) {
      if (!may_be_row)
        throw source.error(size->mismatch(written.widest, written.rows), first->at.line + 1);
      survey.reset();
    }
  }
  if (!survey) {
    source.seek(start);
    survey = survey_table(source, dialect, options);
  }
  const TableLayout layout = table_layout(source, *survey);
  Map map = pack_table(source, dialect, *survey, layout, options);
  if (layout.rows < survey->written.rows)
    warnings.emplace_back("rows of nothing but empty fields were skipped");
  if (layout.width() < survey->written.widest)
    warnings.emplace_back("empty columns at the table's edge were skipped");
  if (first && first->values.size() >= 4 && first->counts_columns()) {
    warnings.emplace_back(
        "the first row counts 0, 1, 2 and so on; it was read as cells, not as column headings");
  }
  if (survey->word.line != 0 && !options.wall && !options.free) {
    warnings.push_back(compose("{} on line {} is not a number, and was read as a wall",
                               in_quotes(survey->word.field), survey->word.line));
  }
  map.warnings = std::move(warnings);
  return map;
}

}  // namespace labyrinth::detail
