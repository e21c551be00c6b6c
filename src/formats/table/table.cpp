// CSV, TSV and numbers between blanks. A survey finds the size, and whether empty fields are cells
// or only a spreadsheet's padding; a second pass hands the cells to the packer.

#include <algorithm>

#include "error/mention.hpp"
#include "formats/growing_size.hpp"
#include "formats/preamble.hpp"
#include "formats/table/headings.hpp"
#include "formats/table/packer.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"

namespace labyrinth::detail {
namespace {

/// Columns of one row; `end` is one past the last.
struct Columns {
  std::int64_t first = 0;
  std::int64_t end = 0;

  [[nodiscard]] std::int64_t count() const { return end - first; }
  friend bool operator==(const Columns&, const Columns&) = default;
};

/// The rows under one reading of the file.
struct Shape {
  std::int64_t rows = 0;
  std::int64_t widest = 0;
  Columns columns;
  std::int64_t first_line = 0;
  std::int64_t last_line = 0;
  std::int64_t uneven_line = 0;
  Columns uneven;

  void add(Columns row, std::int64_t line) {
    if (rows++ == 0) {
      columns = row;
      first_line = line;
    }
    last_line = line;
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
  /// The first field that spells out a free cell as the format does: 0, -1, false or '.'.
  std::optional<std::string> free_field;
  /// Whether the options make some field free.
  bool any_freed = false;
  std::int64_t comment_line = 0;

  [[nodiscard]] bool has_closing_delimiters() const {
    return written.rows == filled.rows && filled.rows > 1 && filled.columns.first == 0 &&
           written.widest == filled.widest + 1;
  }
  /// Whether a comma carries each row on to the next, as in LDtk's export and in a Tiled map.
  [[nodiscard]] bool is_one_list() const {
    return has_closing_delimiters() && written.uneven_line == written.last_line &&
           written.uneven == filled.columns;
  }
};

bool is_row(std::string_view line, const Dialect& dialect) {
  return (!trim(line).empty() || (dialect.delimiter == '\t' && has(line, '\t'))) &&
         !is_comment(line, dialect.delimiter);
}

void note_field(TableSurvey& survey, std::string_view field, const FieldLegend& legend) {
  const std::optional<double> number = field_number(field);
  if (number == 0 || number == -1 || field == "." || field_truth(field) == false)
    survey.free_field = field;
  if (!survey.any_freed)
    survey.any_freed = (number ? legend.is_free(*number) : legend.is_free(field)) == true;
}

void survey_row(TableSurvey& survey, std::string_view line, std::int64_t number,
                const Dialect& dialect, const FieldLegend& legend) {
  Columns written;
  Columns filled;
  if ((survey.free_field || survey.any_freed) && !dialect.indexed &&
      is_digit_row(line, dialect.delimiter)) {
    if (!survey.free_field && has(line, '0')) survey.free_field = "0";
    written = filled = {0, std::ssize(line) / 2 + 1};
  } else {
    for_each_value(line, dialect, [&](std::int64_t column, std::string_view field) {
      ++written.end;
      if (field.empty()) return;
      if (filled.end == 0) filled = {column, column};
      survey.empty_inside = survey.empty_inside || column != filled.end;
      filled.end = column + 1;
      if (!survey.free_field) note_field(survey, field, legend);
    });
  }
  survey.written.add(written, number);
  if (filled.end > 0) survey.filled.add(filled, number);
}

TableSurvey survey_table(Source& source, const Dialect& dialect, const LoadOptions& options) {
  const FieldLegend legend(options, UsualWalls::all_but_zero);
  TableSurvey survey;
  survey.start = source.position();
  while (const std::optional<std::string_view> line = source.line()) {
    const std::int64_t number = source.position().line;
    if (number > std::int64_t{4} * max_side)
      check_cells(source, 1, number, options, Extent::so_far);
    if (survey.comment_line == 0 && is_comment(*line, dialect.delimiter))
      survey.comment_line = number;
    if (!is_row(*line, dialect)) continue;
    survey_row(survey, *line, number, dialect, legend);
    const Shape& filled = survey.filled;
    if (filled.last_line != number) continue;
    check_growing_size(source, survey.start, filled.widest - filled.columns.first, filled.rows,
                       options);
  }
  if (survey.written.rows == 0) throw source.error("the file holds no grid");
  return survey;
}

/// Surveys the rows below `first` if that is their size, and else all of them.
TableSurvey survey_below_size(Source& source, const std::optional<Opening>& first,
                              const Dialect& dialect, const LoadOptions& options) {
  const Source::Position start = source.position();
  const std::optional<SizeLine> size = first ? to_size_line(first->line) : std::nullopt;
  if (size) source.seek(first->after);
  if (size && !trim(source.peek(head_bytes)).empty()) {
    TableSurvey survey = survey_table(source, dialect, options);
    const Shape& written = survey.written;
    if (size->matches(written.widest, written.rows) ||
        size->matches(survey.filled.columns.count(), survey.filled.rows)) {
      return survey;
    }
    if (written.widest != std::ssize(first->fields) && !has(first->line, dialect.delimiter))
      throw source.error(size->mismatch(written.widest, written.rows), first->after.line);
  }
  source.seek(start);
  return survey_table(source, dialect, options);
}

struct TableLayout {
  std::int64_t width = 0;
  std::int64_t height = 0;
  bool empty_is_padding = false;
};

/// A table that spells out its free cells and fills a rectangle is that rectangle.
TableLayout table_layout(const Source& source, const TableSurvey& survey,
                         std::vector<std::string>& warnings) {
  const Shape& written = survey.written;
  const Shape& filled = survey.filled;
  const bool rectangle = !survey.empty_inside && filled.uneven_line == 0;
  if (rectangle && (survey.free_field || survey.is_one_list() ||
                    (survey.any_freed && survey.has_closing_delimiters()))) {
    if (filled.rows < written.rows)
      warnings.emplace_back("rows of nothing but empty fields were skipped");
    if (filled.columns.count() < written.widest && !survey.is_one_list())
      warnings.emplace_back("empty columns at the table's edge were skipped");
    return {filled.columns.count(), filled.rows, true};
  }
  if (written.uneven_line != 0 &&
      (survey.free_field || !(survey.empty_inside || filled.columns.first > 0))) {
    throw source.error(
        compose("this row has {}, but the row on line {} has {}",
                counted(written.uneven.end, "cell"), written.first_line, written.columns.end),
        written.uneven_line);
  }
  return {written.widest, written.rows, false};
}

/// Tiled's export keeps a tile's flips in the top four of its number's 32 bits.
std::optional<std::uint32_t> unflipped(std::int64_t number) {
  constexpr std::uint32_t flips = 0xF0000000;
  constexpr std::uint32_t most_tiles = 1 << 20;
  const auto bits = static_cast<std::uint32_t>(number);
  const bool fits = number == bits || number == static_cast<std::int32_t>(bits);
  const bool flipped = fits && (bits & flips) != 0 && (bits & ~flips) < most_tiles;
  return flipped ? std::optional(bits & ~flips) : std::nullopt;
}

class TablePacker {
 public:
  TablePacker(Source& source, const Dialect& dialect, const TableSurvey& survey,
              const TableLayout& layout, const LoadOptions& options)
      : source_(source),
        dialect_(dialect),
        layout_(layout),
        packer_(source, layout.width, layout.height, options),
        // Where -1 is the empty tile, tile 0 is a wall however it is flipped.
        unflips_zero_(packer_.legend().given() || survey.free_field == "0") {}

  Reading pack(std::vector<std::string> warnings) && {
    while (!packer_.is_full()) {
      const std::optional<std::string_view> line = source_.line();
      if (!line) throw changed_file(source_);
      if (is_row(*line, dialect_)) put_row(*line);
    }
    if (!flipped_zero_.empty() && !packer_.has_seen_minus_one()) {
      warnings.push_back(
          compose("{} was read as Tiled writes a flipped tile 0, and so is free; "
                  "if it is a wall, name it with {}",
                  flipped_zero_, mention("wall", flipped_zero_)));
    }
    return std::move(packer_).finish(std::move(warnings));
  }

 private:
  void put_row(std::string_view line) {
    if (std::ssize(line) == 2 * layout_.width - 1 && !dialect_.indexed &&
        is_digit_row(line, dialect_.delimiter)) {
      for (std::size_t i = 0; i < line.size(); i += 2) packer_.put_byte(line[i] - '0');
      return;
    }
    std::int64_t cells = 0;
    for_each_value(line, dialect_, [&](std::int64_t, std::string_view field) {
      if (cells == 0) refuse_brackets(field);
      if ((field.empty() && layout_.empty_is_padding) || cells == layout_.width) return;
      put_field(field);
      ++cells;
    });
    if (cells == 0 && layout_.empty_is_padding) return;
    for (; cells < layout_.width; ++cells) packer_.put_field("");
  }

  /// Else "[0" would pass for a word, which is not the 0 that it holds.
  void refuse_brackets(std::string_view field) const {
    const std::size_t start = field.find_first_not_of("[({");
    if (start == 0 || start == std::string_view::npos || !is_datum(field.substr(start))) return;
    throw source_.error(compose("{} starts a row in brackets; delete what stands before the first "
                                "such row, and read it with {}",
                                in_quotes(field), mention("format", "brackets")),
                        source_.position().line);
  }

  void put_field(std::string_view field) {
    constexpr std::size_t fewest_flipped_digits = 9;
    if (field.size() < fewest_flipped_digits || dialect_.delimiter != ',')
      return packer_.put_field(field);
    const std::optional<std::int64_t> whole = to_integer(field);
    const std::optional<std::uint32_t> tile = whole ? unflipped(*whole) : std::nullopt;
    const FieldLegend& legend = packer_.legend();
    if (!tile || legend.names(static_cast<double>(*whole)) || (*tile == 0 && !unflips_zero_))
      return packer_.put_field(field);
    if (*tile == 0 && flipped_zero_.empty() && legend.is_free(0.0) == true) flipped_zero_ = field;
    packer_.put_number(*tile);
  }

  Source& source_;
  Dialect dialect_;
  TableLayout layout_;
  Packer packer_;
  bool unflips_zero_;
  /// The first such field that is free. It may instead be the least integer, meaning no data.
  std::string flipped_zero_;
};

}  // namespace

bool is_table(std::string_view head) {
  return !has(head, "\":") && !has(head, "=\"") && find_delimiter(head);
}

bool turns_into_table(Source& source, const LoadOptions& options) {
  const Source::Position start = source.position();
  bool table = false;
  for (std::int64_t rows = 0; const std::optional<std::string_view> line = source.line();) {
    const std::string_view row = trim(*line);
    if (row.empty() && source.position().line <= max_side) continue;
    if (!is_digit_row(row, ' ')) {
      table = source.position().offset > head_bytes && has(row, ' ') &&
              is_datum(row.substr(0, row.find(' '))) && holds_wide_numbers(row);
      break;
    }
    check_growing_size(source, start, std::ssize(row) / 2 + 1, ++rows, options);
  }
  source.seek(start);
  return table;
}

Reading read_table(Source& source, const LoadOptions& options) {
  const std::string_view head = source.peek(head_bytes);
  const std::size_t any = head.find_first_of("\t;,");
  const char fallback = any != std::string_view::npos ? head[any]
                        : has(trim(head), ' ')        ? ' '
                                                      : ',';
  Dialect dialect{find_delimiter(head).value_or(fallback)};
  std::vector<std::string> warnings;
  const std::optional<Opening> first = skip_headings(source, dialect, warnings);
  const TableSurvey survey = survey_below_size(source, first, dialect, options);
  if (survey.comment_line != 0)
    warnings.push_back(compose("comments, from line {} on, were skipped", survey.comment_line));
  const TableLayout layout = table_layout(source, survey, warnings);
  source.seek(survey.start);
  return TablePacker(source, dialect, survey, layout, options).pack(std::move(warnings));
}

}  // namespace labyrinth::detail
