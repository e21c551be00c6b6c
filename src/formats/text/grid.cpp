// Plain text grids. Nothing in such a file says where the grid starts or what a blank means, so
// both are worked out from a survey of the whole.

#include <algorithm>

#include "formats/preamble.hpp"
#include "formats/text/legend.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

/// Whether a line of words, just read, is rather a row of markers or terrain, such as "#abc#".
bool is_row_of_letters(Source& source, const std::string& line, const LoadOptions& options) {
  const Source::Position here = source.position();
  const bool last = trim(source.peek(head_bytes)).empty();
  const std::string next(trim(source.line().value_or("")).substr(0, line.size() + 1));
  source.seek(here);
  if (last) return true;
  if (has(line, ' ') || next.size() != line.size()) return false;
  const bool lower_case_word = std::ranges::count_if(line, [](char c) { return c >= 'a'; }) >= 3;
  return options.wall || options.free || !lower_case_word || reads_as_title(next, "") ||
         line.find_first_of("#.|01") != std::string::npos;
}

/// A first line of numbers.
struct Header {
  SizeLine size;
  Source::Position at;
  std::int64_t length = 0;
  /// Whether it is spelled like a row of zeros and ones.
  bool binary = false;
};

/// Moves past the titles and the size line, if there is one.
std::optional<Header> skip_preamble(Source& source, const LoadOptions& options,
                                    std::vector<std::string>& warnings) {
  const std::string symbols = "X" + options.wall.value_or("") + options.free.value_or("");
  Source::Position start = source.position();
  for (int lines = 0; lines < most_title_lines; ++lines) {
    const Source::Position at = source.position();
    const std::optional<std::string_view> next = source.line();
    if (!next || next->size() > 1000) break;
    const std::string line(trim(*next));
    if (line.empty()) continue;
    if (const std::optional<SizeLine> size = to_size_line(line)) {
      if (trim(source.peek(head_bytes)).empty()) break;
      return Header{*size, at, std::ssize(line),
                    line.find_first_not_of("01 ") == std::string::npos};
    }
    if (!reads_as_title(line, symbols) || is_row_of_letters(source, line, options)) break;
    warnings.push_back(title_warning(line, source.position().line));
    start = source.position();
  }
  source.seek(start);
  return std::nullopt;
}

/// The rows of a judge's case that lost its line breaks, such as "3 2....#.", if that is next.
std::optional<std::string> pasted_rows(Source& source) {
  const std::string_view head = trim(source.peek(head_bytes));
  const std::size_t numbers = head.find_first_not_of("0123456789 ");
  if (head.empty() || !is_digit(head[0]) || head.find_first_of("\r\n") != std::string_view::npos)
    return std::nullopt;
  // The cells of the problem with 'c' and 'p' are digits too, and its size gives the rows first.
  const bool digit_cells = numbers == std::string_view::npos || !has("#.", head[numbers]);
  const std::size_t end = std::min(numbers, head.find(' ', head.find(' ') + 1));
  const std::optional<SizeLine> size = to_size_line(head.substr(0, end));
  if (!size || end == std::string_view::npos || (digit_cells && !has(head.substr(0, end), ' ')))
    return std::nullopt;
  const std::size_t cells_at = source.peek(head_bytes).find(head[0]) + end;
  const Source::Position start = source.position();
  std::string cells(source.rest().substr(cells_at));
  source.seek(start);
  std::erase_if(cells, is_blank);
  const auto width = static_cast<std::size_t>(digit_cells ? size->second : size->first);
  if (cells.size() % width != 0 ||
      !size->matches(static_cast<std::int64_t>(width),
                     static_cast<std::int64_t>(cells.size() / width)) ||
      (digit_cells && !has(cells, 'c'))) {
    return std::nullopt;
  }
  std::string rows;
  for (std::size_t at = 0; at < cells.size(); at += width) rows.append(cells, at, width) += '\n';
  return rows;
}

/// Where a blank is a cell, editors may have trimmed it from the ends of rows, or added more.
Layout padded_layout(const Survey& survey, const std::optional<SizeLine>& size) {
  using Lines = Layout::Lines;
  const std::int64_t span = survey.last_line - survey.first.line + 1;
  const Layout as_written{survey.padded_length, survey.non_empty_lines, Lines::not_empty, true};
  const Layout with_blank_rows{survey.longest, span, Lines::all, true};
  const Layout without_blank_rows{survey.longest, survey.rows, Lines::not_blank, true};
  if (size) {
    for (const Layout& layout : {as_written, with_blank_rows, without_blank_rows}) {
      if (size->matches(layout.width, layout.height)) return layout;
    }
    for (Layout layout : {with_blank_rows, without_blank_rows}) {
      layout.width = size->first == layout.height ? size->second : size->first;
      if (layout.width > survey.longest && size->matches(layout.width, layout.height))
        return layout;
    }
  }
  // A side is walled if it has at most two doors. Blanks beyond such a wall are not cells.
  const auto walled = [&](std::int64_t rows) { return rows >= 3 && rows + 2 >= survey.rows; };
  if (survey.padded_length == survey.longest ||
      (survey.padded_length > 0 && !walled(survey.longest_rows))) {
    return as_written;
  }
  return walled(survey.rows - survey.indented_rows) && walled(survey.longest_rows)
             ? without_blank_rows
             : with_blank_rows;
}

Layout find_layout(const Source& source, const Survey& survey, const Legend& legend,
                   const std::optional<SizeLine>& size) {
  const bool blanks_inside = survey.use(' ').count > 0;
  const bool other_free = legend.free.find_first_not_of(' ') != std::string::npos;
  if (!other_free) {
    // "c p" under the size line "1 2" has no free symbol, but its blank is no cell.
    const bool spaced = blanks_inside && survey.every_second_blank && survey.uneven.line == 0 &&
                        size && size->matches((survey.first.length + 1) / 2, survey.rows);
    if (spaced) return even_layout(source, survey, true);
    // Nor do blanks pad a grid that is nothing but markers and digits.
    if (survey.use('1').count > 0 && !blanks_inside) return even_layout(source, survey, false);
    return padded_layout(survey, size);
  }
  if (blanks_inside && survey.every_second_blank) return even_layout(source, survey, true);
  if (blanks_inside && survey.uneven.line != 0 && survey.padded_length > 0) {
    return {survey.padded_length, survey.non_empty_lines, Layout::Lines::not_empty, true};
  }
  return even_layout(source, survey, false);
}

/// Empty if the header does not match the grid, and may be its first row instead.
std::optional<Map> read_rows(Source& source, const LoadOptions& options,
                             const std::optional<Header>& header) {
  const std::optional<SizeLine> size = header ? std::optional(header->size) : std::nullopt;
  std::vector<std::string> warnings;
  Survey survey = survey_rows(source, size.has_value(), options);
  Legend legend =
      settle_legend(source, survey, usual_text_legend(source, survey, options), options, warnings);
  const Layout layout = find_layout(source, survey, legend, size);
  if (size && !size->matches(layout.width, layout.height)) {
    const bool digit_cells =
        header->binary ? survey.among("#.").empty() : !survey.among("23456789").empty();
    if (digit_cells && header->length == survey.first.length) return std::nullopt;
    throw source.error(size->mismatch(layout.width, layout.height), header->at.line + 1);
  }
  // Where a blank is a cell, an empty line may be a free row that an editor trimmed.
  const std::int64_t span = survey.last_line - survey.first.line + 1;
  const std::int64_t certain_rows =
      layout.lines == Layout::Lines::not_empty ? layout.height : survey.rows;
  if (layout.padded && span > certain_rows && !size) {
    warnings.emplace_back(layout.lines == Layout::Lines::all
                              ? "blank lines inside the grid were read as free rows"
                              : "blank lines inside the grid were skipped");
  }
  if (!layout.padded && (layout.spaced || survey.use(' ').count == 0)) std::erase(legend.free, ' ');
  Map map = pack_rows(source, survey, layout, legend, options);
  map.warnings = std::move(warnings);
  return map;
}

}  // namespace

Map read_text_grid(Source& source, const LoadOptions& options) {
  if (const std::optional<std::string> rows = pasted_rows(source)) {
    Source pasted(*rows, source.path());
    return *read_rows(pasted, options, std::nullopt);
  }
  std::vector<std::string> titles;
  const std::optional<Header> header = skip_preamble(source, options, titles);
  if (header && !header->binary && !options.wall && !options.free)
    check_cells(source, header->size.first, header->size.second, options);
  std::optional<Map> map = read_rows(source, options, header);
  if (!map) {
    source.seek(header->at);
    map = read_rows(source, options, std::nullopt);
  }
  map->warnings.insert(map->warnings.begin(), titles.begin(), titles.end());
  return std::move(*map);
}

}  // namespace labyrinth::detail
