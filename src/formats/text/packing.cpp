// The second pass over rows of characters.

#include <algorithm>

#include "formats/growing_size.hpp"
#include "formats/text/rows.hpp"
#include "grid/access.hpp"
#include "grid/kernels.hpp"
#include "grid/thin.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

/// A row without its separators, and at full width.
std::string_view cells_of(std::string_view line, const Layout& layout, std::string& scratch) {
  if (std::ssize(line) == layout.width && !layout.spaced) return line;
  if (layout.spaced) {
    scratch.resize((line.size() + 1) / 2);
    char* const cells = scratch.data();
    for (std::size_t i = 0; i < line.size(); i += 2) cells[i / 2] = line[i];
  } else {
    scratch = line;
  }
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
  const std::optional<DraftCells>& draft = survey.draft;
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
                  bool as_columns, std::vector<Marker>& markers) {
  survey.draft.reset();
  const auto width = static_cast<int>(layout.width);
  const auto height = static_cast<int>(layout.height);
  Bitmap free = as_columns ? Bitmap(height, width) : Bitmap(width, height);
  std::vector<Word> bits((width + 63) / 64);
  for_each_row(source, survey, layout, [&](int y, std::string_view cells) {
    Word narrow_row = 0;
    pack_symbols(cells, legend.free, as_columns ? &narrow_row : free.row(y), bits);
    for_each_bit(narrow_row, [&](int x) { free.set(y, x); });
    const std::int64_t line = source.position().line;
    for (const char symbol : legend.markers) {
      if (line < survey.use(symbol).first_line || line > survey.use(symbol).last_line) continue;
      for (std::size_t x = 0; (x = cells.find(symbol, x)) != std::string_view::npos; ++x) {
        markers.push_back(marker_at(symbol, static_cast<std::int64_t>(x), y));
      }
    }
  });
  return free;
}

/// The symbols that the cells hold, the blanks that pad short rows among them.
std::string held_symbols(const Survey& survey, const Layout& layout) {
  std::string symbols = survey.present();
  std::erase(symbols, ' ');
  std::int64_t cells = 0;
  for (const char symbol : symbols) cells += survey.use(symbol).count;
  return cells < layout.width * layout.height ? symbols + ' ' : symbols;
}

Values values_of(Source& source, Survey& survey, const Layout& layout, const Legend& legend,
                 const Map& map, const LoadOptions& options) {
  const Keep keep = keep_for(options);
  if (keep == Keep::nothing) return {};
  std::vector<double> kinds;
  std::vector<double> free;
  std::vector<double> walls;
  for (const char symbol : held_symbols(survey, layout)) {
    kinds.push_back(survey.alphabet.character(symbol));
    if (has(legend.markers, symbol)) continue;
    (has(legend.free, symbol) != options.invert ? free : walls).push_back(kinds.back());
  }
  if (keep == Keep::kinds) return Values::of_kinds(std::move(kinds));
  if (free.size() <= 1 && walls.size() <= 1) {
    std::vector<Values::Spot> spots;
    spots.reserve(map.markers.size());
    for (const Marker& marker : map.markers) {
      spots.push_back({marker.area.first, static_cast<double>(marker.name.front())});
    }
    return Values::of_grid(map.grid, free.empty() ? 0 : free[0], walls.empty() ? 0 : walls[0],
                           std::move(spots));
  }
  std::array<double, 256> palette{};
  for (std::size_t byte = 0; byte < survey.alphabet.size(); ++byte) {
    palette[byte] = survey.alphabet.character(static_cast<char>(byte));
  }
  ValuesBuilder values({map.grid.width(), map.grid.height()}, keep, palette);
  for_each_row(source, survey, layout,
               [&](int y, std::string_view cells) { values.put_row(y, as_bytes(cells)); });
  return std::move(values).finish(&map.grid);
}

}  // namespace

void for_each_row(Source& source, Survey& survey, const Layout& layout,
                  const std::function<void(int, std::string_view)>& visit) {
  std::string scratch;
  source.seek(survey.start);
  for (int y = 0; y < layout.height;) {
    std::optional<std::string_view> line = source.line();
    if (!line) throw changed_file(source);
    if (layout.lines == Layout::Lines::all && source.position().line < survey.first.line) continue;
    if (layout.lines == Layout::Lines::not_empty && line->empty()) continue;
    if (layout.lines == Layout::Lines::not_blank && trim(*line).empty()) continue;
    line = layout.padded ? trim_end(*line) : trim(*line);
    if (!survey.ascii) line = survey.alphabet.symbols(*line);
    visit(y++, cells_of(*line, layout, scratch));
  }
}

Reading pack_rows(Source& source, Survey& survey, const Layout& layout, const Legend& legend,
                  const LoadOptions& options, std::vector<std::string> warnings) {
  check_cells(source, layout.width, layout.height, options);
  std::vector<Marker> markers;
  // Rows this narrow are never drafted.
  const bool as_columns = is_tall(static_cast<int>(layout.width), static_cast<int>(layout.height));
  Bitmap free = is_draft_right(survey, layout, legend)
                    ? take_draft(survey, legend, markers)
                    : read_again(source, survey, layout, legend, as_columns, markers);
  if (options.invert) free.invert();
  for (const Marker& marker : markers) {
    const Cell cell = as_columns ? turned(marker.area.first) : marker.area.first;
    free.set(cell.x, cell.y);
  }
  std::ranges::sort(markers, {}, [](const Marker& marker) {
    return std::pair(marker.area.first.y, marker.area.first.x);
  });
  Map map{.grid = as_columns ? Access::make_grid_of_columns(std::move(free))
                             : Access::make_grid(std::move(free)),
          .markers = std::move(markers),
          .warnings = std::move(warnings)};
  Values values = values_of(source, survey, layout, legend, map, options);
  return {std::move(map), plain_contents(Notation::characters, std::move(values))};
}

}  // namespace labyrinth::detail
