// CELLS, the saved form of a map's values, and files of options.

#include "formats/load.hpp"
#include "map/amend.hpp"
#include "map/archive.hpp"
#include "query/config/config.hpp"
#include "query/question.hpp"
#include "targets.hpp"

namespace labyrinth::fuzz {
namespace {

void try_cells(const Map& map, const Cells& cells) {
  detail::Selector selector(map, detail::load_marked, 1 << 16);
  const std::optional<Mask> mask = unless_refused([&] { return selector.mask(cells, "ice"); });
  if (!mask) return;
  for (const std::vector<Cell>& group : selector.groups(cells, "ice")) {
    for (const Cell cell : group) require(mask->contains(cell), "a group holds chosen cells");
  }
  unless_refused([&] {
    selector.each_own(cells, "cost", [&](Rect rect, const Property::Value&) {
      require(rect.first.x >= 0 && rect.last.x < map.grid.width(), "a value lies on the map");
    });
    return true;
  });
  const LoadOptions closing{
      .max_cells = 1 << 16, .edits = {{Edit::Action::close, cells}}, .named = {cells}};
  const Map closed = detail::amended(map, closing, detail::load_marked);
  for (int y = 0; y < mask->height(); ++y) {
    for (int x = 0; x < mask->width(); ++x)
      require(!mask->contains({x, y}) || !closed.grid.is_free({x, y}), "a closed cell is a wall");
  }
}

}  // namespace

/// CELLS, then a map, then perhaps an archive for it.
void cells_target(std::string_view input) {
  const Cells cells{std::string(take_part(input))};
  const std::string_view content = take_part(input);
  const std::optional<Map> map = unless_refused([&] {
    return parse_map(content, std::filesystem::path(named_files) / "map",
                     {.max_cells = 1 << 16, .keep_values = true});
  });
  if (!map) return;
  try_cells(*map, cells);
  const std::string archive = detail::archive_of(*map);
  Map restored{.grid = map->grid, .markers = std::vector<Marker>(map->markers.size())};
  Map damaged = restored;
  detail::restore(restored, archive);
  require(detail::archive_of(restored) == archive, "an archive opens whole");
  unless_refused([&] {
    detail::restore(damaged, input);
    return true;
  });
}

void config_target(std::string_view input) {
  for (const query::QuestionEntry& entry : query::questions()) {
    unless_refused([&] {
      return query::load_options(
          query::parse_config(input, "game/game.toml", entry.define().usage));
    });
  }
}

}  // namespace labyrinth::fuzz
