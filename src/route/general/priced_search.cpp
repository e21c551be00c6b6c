#include "route/general/priced_search.hpp"

namespace labyrinth::detail {

PricedSearch::PricedSearch(Stage& stage, bool backwards)
    : stage_(stage),
      moves_(stage, backwards ? stage.tariff().reversed() : stage.tariff()),
      labels_(moves_, cell_count(stage.positions()), stage.monitor()),
      goals_(stage.positions().width(), stage.positions().height(), stage.monitor(),
             Touch::sparse) {}

void PricedSearch::begin(const Place& from, const Place& to) {
  labels_.restart();
  moves_.aim_at(to.empty() ? std::nullopt : std::optional(bounds_of(stage_.positions(), to)));
  for_each_cell(stage_.positions(), from, [&](Cell cell) { labels_.seed({cell}); });
}

template <class Arrive>
void PricedSearch::run_to(const Place& to, Arrive arrive) {
  const Grid& grid = stage_.positions();
  for_each_word(grid, to, [&](int y, int word, Word bits) { goals_.row(y)[word] |= bits; });
  while (const Labels::Index label = labels_.take_next()) {
    const Cell cell = labels_[label].state.cell;
    if (!goals_.test(cell.x, cell.y)) {
      labels_.expand(label);
    } else if (arrive(label)) {
      break;
    }
  }
  for_each_word(grid, to, [&](int y, int word, Word) { goals_.row(y)[word] = 0; });
}

std::optional<double> PricedSearch::search(const Place& from, const Place& to, bool /*tracing*/) {
  begin(from, to);
  found_ = 0;
  run_to(to, [&](Labels::Index label) {
    found_ = label;
    return true;
  });
  return found_ != 0 ? std::optional(labels_[found_].cost) : std::nullopt;
}

Path PricedSearch::path() const {
  const std::vector<Labels::Index> trail = labels_.trail(found_);
  Path path{labels_[trail.front()].state.cell, {}};
  path.moves.reserve(trail.size() - 1);
  for (const Labels::Index label : std::span(trail).subspan(1)) {
    path.moves.push_back({labels_[label].kind, labels_[label].state.cell});
  }
  return path;
}

std::optional<Patches> PricedSearch::reached() const {
  const TileLayout layout(goals_.width(), goals_.height());
  Patches patches(stage_.monitor());
  for (Labels::Index label = 1; label < labels_.size(); ++label) {
    add_cell(patches, layout, labels_[label].state.cell);
  }
  return patches;
}

void PricedSearch::fill_budgets(const Place& from, const Place& to, Budgets& budgets) {
  begin(from, to);
  run_to(to, [&](Labels::Index label) {
    const auto [cell, slides, energy] = labels_[label].state;
    std::optional<double>& cost = budgets[slides][energy];
    if (!cost) cost = labels_[label].cost;
    return slides == 0 && energy == 0;
  });
}

void PricedSearch::fill_field(const Place& from, std::span<double> field, std::span<Step> flow) {
  begin(from, {});
  while (const Labels::Index index = labels_.settle_next()) {
    const Labels::Label& label = labels_[index];
    const std::size_t slot = moves_.slot(label.state);
    if (label.cost >= field[slot]) continue;
    field[slot] = label.cost;
    if (flow.empty() || label.parent == 0) continue;
    const auto [dx, dy] = heading_between(label.state.cell, labels_[label.parent].state.cell);
    flow[slot] = {static_cast<std::int8_t>(dx), static_cast<std::int8_t>(dy)};
  }
}

}  // namespace labyrinth::detail
