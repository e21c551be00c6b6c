#include "map/amend.hpp"

#include <algorithm>
#include <cmath>

#include "error/mention.hpp"
#include "map/cell_sets.hpp"
#include "map/cells/holdings.hpp"
#include "map/legend.hpp"
#include "map/maze/maze.hpp"
#include "map/pricing.hpp"
#include "text/compose.hpp"

namespace labyrinth::detail {
namespace {

/// Which of a layer's values the costs and rules make free.
class Naming {
 public:
  Naming(const Contents& contents, const LoadOptions& options)
      : notation_(contents.notation),
        named_(named_values(options)),
        wall_(contents.wall.value_or("")),
        weighted_(options.weighted) {
    if (contents.free && notation_ != Notation::characters) free_.emplace(*contents.free);
  }

  [[nodiscard]] bool frees(double value, const Layer& layer) const {
    const auto lists = [&](const ValueList& list) {
      return list.contains(value, layer, notation_);
    };
    if (lists(wall_)) return false;
    if (std::ranges::any_of(named_, lists)) return true;
    const std::optional<double> number = own_number(value, layer, notation_);
    return weighted_ && number && is_cost(*number) && (!free_ || lists(*free_));
  }

  [[nodiscard]] bool closes(double value, const Layer& layer) const {
    const std::optional<double> number = own_number(value, layer, notation_);
    return weighted_ && number && !is_cost(*number) && !frees(value, layer);
  }

 private:
  static bool is_cost(double number) { return number >= 0 && std::isfinite(number); }

  Notation notation_;
  std::vector<ValueList> named_;
  ValueList wall_;
  std::optional<ValueList> free_;
  bool weighted_;
};

void free_named_values(Bitmap& free, const Contents& contents, const LoadOptions& options) {
  const Naming naming(contents, options);
  Bitmap freed(free.width(), free.height());
  Bitmap still_walls(free.width(), free.height());
  for (const Layer& layer : contents.layers) {
    if (!layer.values.has_cells() ||
        (contents.notation == Notation::tiles && layer.walls.width() == 0)) {
      add_cells(still_walls, Access::bits(layer.walls));
      continue;
    }
    Bitmap named = layer.values.where([&](double value) { return naming.frees(value, layer); });
    if (contents.notation == Notation::tiles) {
      Bitmap others = Access::bits(layer.walls).copy();
      remove_cells(others, named);
      add_cells(still_walls, others);
      combine(named, Access::bits(layer.walls), std::bit_and());
    } else if (options.weighted) {
      remove_cells(free,
                   layer.values.where([&](double value) { return naming.closes(value, layer); }));
    }
    add_cells(freed, named);
  }
  remove_cells(freed, still_walls);
  remove_cells(freed, Access::bits(contents.solid));
  remove_cells(freed, Access::bits(contents.closed));
  add_cells(free, freed);
}

void edit_fences(Map& map, const std::vector<Fence>& fences, Edit::Action action) {
  if (fences.empty()) return;
  Bitmap east = cells_of(map.fences.east, map.grid);
  Bitmap south = cells_of(map.fences.south, map.grid);
  for (const auto& [cell, on_south] : fences) {
    Bitmap& side = on_south ? south : east;
    action == Edit::Action::close ? side.set(cell.x, cell.y) : side.reset(cell.x, cell.y);
  }
  const bool any = east.count() + south.count() > 0;
  map.fences = any ? Fences{Access::make_mask(std::move(east)), Access::make_mask(std::move(south))}
                   : Fences();
}

/// The free cells as edits change them, and the cells that they have closed.
struct Editing {
  Bitmap free;
  Bitmap closed;

  void apply(Edit::Action action, const Bitmap& cells) {
    const bool closing = action == Edit::Action::close;
    add_cells(closing ? closed : free, cells);
    remove_cells(closing ? free : closed, cells);
  }
};

void make_edits(Map& map, const LoadOptions& options, Opener open) {
  Editing editing{free_rows(map.grid).copy(),
                  cells_of(map.contents ? map.contents->closed : Mask(), map.grid)};
  Selector selector(map, open, options.max_cells);
  for (const auto& [action, cells] : options.edits) {
    const Selection selection =
        selector.select(cells, action == Edit::Action::close ? "close" : "open");
    editing.apply(action, selection.cells);
    edit_fences(map, selection.fences, action);
  }
  map.grid = Access::make_grid(std::move(editing.free));
  map.warnings.insert(map.warnings.end(), selector.warnings().begin(), selector.warnings().end());
  map.files.insert(map.files.end(), selector.files().begin(), selector.files().end());
  if (!map.contents) return;
  auto contents = std::make_shared<Contents>(*map.contents);
  contents->closed = Access::make_mask(std::move(editing.closed));
  map.contents = std::move(contents);
}

void warn_of_unmatched_list(Map& map, const Contents& contents, std::string_view option,
                            const std::optional<std::string>& text) {
  if (!text || text->empty() || contents.layers.empty()) return;
  const ValueList list(*text);
  for (const Layer* layer : contents.layers_of_values()) {
    const std::vector<double>& kinds = layer->values.kinds();
    const auto listed = [&](double value) {
      return list.contains(value, *layer, contents.notation);
    };
    if (kinds.size() >= Values::most_kinds || std::ranges::any_of(kinds, listed)) return;
  }
  map.warnings.push_back(
      compose("{} matches no cell; {}", mention(option, as_typed(*text)), values_held(contents)));
}

bool is_settled(const PassedOver& source, const Map& map, const LoadOptions& options) {
  const auto names_it = [&](const Cells& cells) { return cells.text() == source.cells; };
  if (std::ranges::any_of(named_cells(options), names_it) ||
      std::ranges::any_of(options.edits, names_it, &Edit::cells))
    return true;
  const auto stands = [&](Fence fence) {
    return (fence.south ? map.fences.south : map.fences.east).contains(fence.cell);
  };
  return !overlap(free_rows(map.grid), Access::bits(source.walls)) &&
         std::ranges::all_of(source.fences, stands);
}

}  // namespace

Map amended(Map map, const LoadOptions& options, Opener open) {
  if (options.weighted) static_cast<void>(numbered_layer(map));
  if (map.contents &&
      (options.weighted || std::ranges::any_of(named_cells(options), is_list_of_values))) {
    Bitmap free = free_rows(map.grid).copy();
    free_named_values(free, *map.contents, options);
    map.grid = Access::make_grid(std::move(free));
  }
  if (options.inside) close_outside(map);
  if (!options.edits.empty()) make_edits(map, options, open);
  if (options.weighted || !options.costs.empty()) set_costs(map, options, open);
  return map;
}

Map finished(Reading reading, const LoadOptions& options, Opener open) {
  Map& map = reading.map;
  warn_of_unmatched_list(map, reading.contents, "wall", options.wall);
  warn_of_unmatched_list(map, reading.contents, "free", options.free);
  if (keep_for(options) == Keep::cells) {
    reading.contents.wall = options.wall;
    reading.contents.free = options.free;
    map.contents = std::make_shared<Contents>(std::move(reading.contents));
  }
  map = amended(std::move(map), options, open);
  for (const PassedOver& source : reading.passed_over) {
    if (is_settled(source, map, options)) continue;
    map.warnings.push_back(compose("{} were not read as walls; add them with {}", source.what,
                                   mention("close", as_typed(source.cells))));
  }
  return std::move(map);
}

}  // namespace labyrinth::detail
