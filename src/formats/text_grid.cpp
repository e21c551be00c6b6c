// Plain text grids. Nothing in such a file says where the grid starts or what a blank means, so
// both are worked out from a survey of the whole.

#include "formats/preamble.hpp"
#include "formats/text_legend.hpp"
#include "formats/words.hpp"

namespace labyrinth::detail {
namespace {

/// Whether a line of words, just read, is rather a row of markers such as "#abc#".
bool fits_next_row(Source& source, const std::string& line) {
  if (has(line, ' ') || line.find_first_of("#.|01") == std::string::npos) return false;
  const Source::Position here = source.position();
  const bool fits = trim(source.line().value_or("")).size() == line.size();
  source.seek(here);
  return fits;
}

/// Moves past the titles and the size line, if there is one.
std::optional<SizeLine> skip_preamble(Source& source, const LoadOptions& options,
                                      Source::Position& size_at,
                                      std::vector<std::string>& warnings) {
  const std::string symbols = "X" + options.wall.value_or("") + options.free.value_or("");
  Source::Position start = source.position();
  for (int lines = 0; lines < most_title_lines; ++lines) {
    size_at = source.position();
    const std::optional<std::string_view> next = source.line();
    if (!next || next->size() > 1000) break;
    const std::string line(trim(*next));
    if (line.empty()) continue;
    if (const std::optional<SizeLine> size = to_size_line(line)) return size;
    if (!reads_as_title(line, symbols) || fits_next_row(source, line)) break;
    warnings.push_back(title_warning(line, source.position().line));
    start = source.position();
  }
  source.seek(start);
  return std::nullopt;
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

/// With `size`, empty if the grid does not match it; `mismatch` then says how.
std::optional<Map> read_rows(Source& source, const LoadOptions& options,
                             const std::optional<SizeLine>& size, std::string& mismatch) {
  std::vector<std::string> warnings;
  Survey survey = survey_rows(source, size.has_value(), options);
  const Legend legend =
      settle_legend(source, survey, usual_text_legend(source, survey, options), options, warnings);
  const Layout layout = find_layout(source, survey, legend, size);
  if (size && !size->matches(layout.width, layout.height)) {
    mismatch = size->mismatch(layout.width, layout.height);
    return std::nullopt;
  }
  const std::int64_t blank_lines = survey.last_line - survey.first.line + 1 - survey.rows;
  if (layout.padded && layout.lines != Layout::Lines::not_empty && blank_lines > 0 && !size) {
    warnings.emplace_back(layout.lines == Layout::Lines::all
                              ? "blank lines inside the grid were read as free rows"
                              : "blank lines inside the grid were skipped");
  }
  Legend packed = legend;
  if (!layout.padded && (layout.spaced || survey.use(' ').count == 0)) std::erase(packed.free, ' ');
  Map map = pack_rows(source, survey, layout, packed, options);
  map.warnings = std::move(warnings);
  return map;
}

}  // namespace

Map read_text_grid(Source& source, const LoadOptions& options) {
  std::vector<std::string> titles;
  Source::Position size_at;
  const std::optional<SizeLine> size = skip_preamble(source, options, size_at, titles);
  std::string mismatch;
  std::optional<Map> map;
  // A first line of digits may be a size, or the first row.
  if (size && !trim(source.peek(4096)).empty()) map = read_rows(source, options, size, mismatch);
  if (!map) {
    if (size) source.seek(size_at);
    try {
      map = read_rows(source, options, std::nullopt, mismatch);
    } catch (const Error& error) {
      if (mismatch.empty() || error.kind() != Error::Kind::input) throw;
      throw source.error(mismatch, size_at.line + 1);
    }
  }
  map->warnings.insert(map->warnings.begin(), titles.begin(), titles.end());
  return std::move(*map);
}

}  // namespace labyrinth::detail
