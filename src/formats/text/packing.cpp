// The second pass over rows of characters.

#include <algorithm>

#include "formats/text/rows.hpp"
#include "grid/access.hpp"
#include "grid/kernels.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

/// A row without its separators, and at full width.
std::string_view cells_of(std::string_view line, const Layout& layout, std::string& scratch) {
  if (std::ssize(line) == layout.width && !layout.spaced) return line;
  scratch.clear();
  for (std::size_t i = 0; i < line.size(); i += layout.spaced ? 2 : 1) scratch += line[i];
  scratch.resize(layout.width, ' ');
  return scratch;
}

void pack_symbols(std::string_view cells, std::string_view symbols, Word* bits,
                  std::vector<Word>& scratch) {
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    pack_equal(as_bytes(cells), symbols[i], i == 0 ? bits : scratch.data());
    for (std::size_t word = 0; i > 0 && word < scratch.size(); ++word) bits[word] |= scratch[word];
  }
}

Marker marker_at(char symbol, std::int64_t x, std::int64_t y) {
  const Cell cell{static_cast<int>(x), static_cast<int>(y)};
  return {std::string(1, symbol), "", {cell, cell}};
}

bool is_draft_right(const Survey& survey, const Layout& layout, const Legend& legend) {
  const std::optional<Draft>& draft = survey.draft;
  const auto occurs_once = [&](char symbol) { return survey.use(symbol).count == 1; };
  return draft && draft->cells.width() == layout.width && draft->cells.height() == layout.height &&
         survey.last_line - survey.first.line + 1 == layout.height && survey.ascii &&
         !layout.padded && survey.indented_rows == 0 &&
         survey.among(legend.free) == std::string(1, draft->free) &&
         std::ranges::all_of(legend.markers, occurs_once);
}

Bitmap take_draft(Survey& survey, const Legend& legend, std::vector<Marker>& markers) {
  for (const char symbol : legend.markers) {
    const SymbolUse& use = survey.use(symbol);
    markers.push_back(marker_at(symbol, use.first_column - 1, use.first_line - survey.first.line));
  }
  return std::move(survey.draft->cells);
}

Bitmap read_again(Source& source, Survey& survey, const Layout& layout, const Legend& legend,
                  std::vector<Marker>& markers) {
  survey.draft.reset();
  Bitmap free(static_cast<int>(layout.width), static_cast<int>(layout.height));
  std::vector<Word> bits(free.words());
  std::string scratch;
  source.seek(survey.start);
  for (int y = 0; y < free.height();) {
    std::optional<std::string_view> line = source.line();
    if (!line) throw source.error("the file changed while it was read", Error::Kind::io);
    const std::int64_t number = source.position().line;
    if (layout.lines == Layout::Lines::all && number < survey.first.line) continue;
    if (layout.lines == Layout::Lines::not_empty && line->empty()) continue;
    if (layout.lines == Layout::Lines::not_blank && trim(*line).empty()) continue;
    line = layout.padded ? trim_end(*line) : trim(*line);
    if (!survey.ascii) line = survey.alphabet.symbols(*line);
    const std::string_view cells = cells_of(*line, layout, scratch);
    pack_symbols(cells, legend.free, free.row(y), bits);
    for (const char symbol : legend.markers) {
      if (number < survey.use(symbol).first_line || number > survey.use(symbol).last_line) continue;
      for (std::size_t x = 0; (x = cells.find(symbol, x)) != std::string_view::npos; ++x) {
        markers.push_back(marker_at(symbol, static_cast<std::int64_t>(x), y));
      }
    }
    ++y;
  }
  return free;
}

}  // namespace

Layout even_layout(const Source& source, const Survey& survey, bool spaced) {
  const auto cells = [&](Survey::Row row) { return spaced ? (row.length + 1) / 2 : row.length; };
  if (survey.uneven.line != 0) {
    throw source.error(compose("this row has {}{}, but the row on line {} has {}",
                               cells(survey.uneven), cells(survey.uneven) == 1 ? " cell" : " cells",
                               survey.first.line, cells(survey.first)),
                       survey.uneven.line);
  }
  return {.width = cells(survey.first), .height = survey.rows, .spaced = spaced};
}

Map pack_rows(Source& source, Survey& survey, const Layout& layout, const Legend& legend,
              const LoadOptions& options) {
  check_cells(source, layout.width, layout.height, options);
  std::vector<Marker> markers;
  Bitmap free = is_draft_right(survey, layout, legend)
                    ? take_draft(survey, legend, markers)
                    : read_again(source, survey, layout, legend, markers);
  if (options.invert) free.invert();
  for (const Marker& marker : markers) free.set(marker.area.first.x, marker.area.first.y);
  std::ranges::sort(markers, {}, [](const Marker& marker) {
    return std::pair(marker.area.first.y, marker.area.first.x);
  });
  return {.grid = Access::make_grid(std::move(free)), .markers = std::move(markers)};
}

}  // namespace labyrinth::detail
