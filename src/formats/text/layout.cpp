// How the lines of a text grid become rows. Nothing in the file says whether a blank is a cell, a
// separator or padding, so that is worked out from the survey and the legend.

#include <algorithm>

#include "error/mention.hpp"
#include "formats/text/rows.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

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

/// Whether walls keep every blank away from the cells that are spelled as free.
bool are_blanks_walled_off(Source& source, Survey& survey, const Layout& layout,
                           const Legend& legend) {
  std::array<bool, 256> is_floor{};
  for (const char symbol : legend.free + legend.markers) {
    is_floor[static_cast<std::uint8_t>(symbol)] = symbol != ' ';
  }
  const auto meet = [&](std::uint8_t one, std::uint8_t other) {
    return (one == ' ' && is_floor[other]) || (other == ' ' && is_floor[one]);
  };
  bool walled = true;
  std::string above;
  for_each_row(source, survey, layout, [&](int y, std::string_view row) {
    for (std::size_t x = 0; walled && x < row.size(); ++x) {
      walled = !(x > 0 && meet(row[x - 1], row[x])) && !(y > 0 && meet(above[x], row[x]));
    }
    above = row;
  });
  return walled;
}

/// Rows of different lengths that spell their free cells: a dungeon amid blanks, or else a grid
/// with a slip in it. One stray blank, or one odd row, is a slip.
Layout ragged_layout(Source& source, Survey& survey, const Legend& legend,
                     const std::optional<SizeLine>& size, const LoadOptions& options,
                     std::vector<std::string>& warnings) {
  const std::int64_t blanks =
      survey.use(' ').count + survey.indents - survey.rows * survey.least_indent;
  if (survey.use(' ').count > 0 && survey.padded_length > 0) {
    return {survey.padded_length, survey.non_empty_lines, Layout::Lines::not_empty, true};
  }
  const bool shaped =
      survey.rows - survey.longest_rows >= 2 && survey.rows - survey.shortest_rows >= 3;
  const bool may_have_blanks = has(legend.free, '.') || options.wall || options.free;
  if (!may_have_blanks || (blanks == 0 && !shaped)) return even_layout(source, survey, false);
  const Layout layout = padded_layout(survey, size);
  check_cells(source, layout.width, layout.height, options);
  const bool blank_free = has(legend.free, ' ');
  if (blanks > 1 && !blank_free) return layout;
  const bool walled_off = are_blanks_walled_off(source, survey, layout, legend);
  if (!walled_off && blanks <= 1) return even_layout(source, survey, false);
  if (!walled_off || blanks == 0) {
    warnings.push_back(compose(
        "the rows differ in length, as on line {}, and were filled out with blanks; say what a "
        "blank is with {} or {}",
        survey.uneven.line, mention("wall", "' '"), mention("free", "'. '")));
  }
  return layout;
}

Layout choose_layout(Source& source, Survey& survey, const Legend& legend,
                     const std::optional<SizeLine>& size, const LoadOptions& options,
                     std::vector<std::string>& warnings) {
  const bool blanks_inside = survey.use(' ').count > 0;
  const bool spaced = blanks_inside && survey.every_second_blank;
  if (legend.free.find_first_not_of(' ') == std::string::npos) {
    // "c p" under the size line "1 2" has no free symbol, but its blank is no cell.
    if (spaced && survey.uneven.line == 0 && size &&
        size->matches((survey.first.length + 1) / 2, survey.rows)) {
      return even_layout(source, survey, true);
    }
    // Nor do blanks pad a grid that is nothing but markers and digits.
    if (survey.use('1').count > 0 && !blanks_inside && !legend.blank_is_named)
      return even_layout(source, survey, false);
    return padded_layout(survey, size);
  }
  if (spaced) return even_layout(source, survey, true);
  if (legend.blank_is_named) return padded_layout(survey, size);
  if (survey.uneven.line != 0)
    return ragged_layout(source, survey, legend, size, options, warnings);
  if (survey.indents != survey.rows * survey.least_indent) {
    warnings.push_back(
        compose("the rows are indented unevenly, which was ignored; if blanks are "
                "cells, say so with {} or {}",
                mention("wall", "' '"), mention("free", "'. '")));
  }
  return even_layout(source, survey, false);
}

}  // namespace

Layout even_layout(const Source& source, const Survey& survey, bool spaced) {
  const auto cells = [&](Survey::Row row) { return spaced ? (row.length + 1) / 2 : row.length; };
  if (survey.uneven.line != 0) {
    throw source.error(
        compose("this row has {}, but the row on line {} has {}",
                counted(cells(survey.uneven), "cell"), survey.first.line, cells(survey.first)),
        survey.uneven.line);
  }
  return {.width = cells(survey.first), .height = survey.rows, .spaced = spaced};
}

Layout find_layout(Source& source, Survey& survey, const Legend& legend,
                   const std::optional<SizeLine>& size, const LoadOptions& options,
                   std::vector<std::string>& warnings) {
  const Layout layout = choose_layout(source, survey, legend, size, options, warnings);
  // Where a blank is a cell, an empty line may be a row that an editor trimmed.
  const std::int64_t span = survey.last_line - survey.first.line + 1;
  const std::int64_t certain_rows =
      layout.lines == Layout::Lines::not_empty ? layout.height : survey.rows;
  if (layout.padded && span > certain_rows && !size) {
    warnings.push_back(compose("blank lines inside the grid were {}",
                               layout.lines != Layout::Lines::all ? "skipped"
                               : has(legend.free, ' ')            ? "read as free rows"
                                                                  : "read as rows of walls"));
  }
  return layout;
}

}  // namespace labyrinth::detail
