#include "route/general/relaxed_costs.hpp"

#include <limits>
#include <vector>

namespace labyrinth::detail {
namespace {

constexpr auto costlier = [](const auto& a, const auto& b) { return a.cost > b.cost; };

/// A route that was cheapest at some prices. At any prices, it caps the bound at the start.
struct Witness {
  double cost;
  Spending overspent;
};

/// The price from 0 to `highest` at which a concave function peaks.
template <class Concave>
Cost peak_of(Cost highest, Concave height) {
  Cost low = 0;
  while (highest - low > 2) {
    const Cost third = (highest - low) / 3;
    if (height(low + third) < height(highest - third)) {
      low += third;
    } else {
      highest -= third;
    }
  }
  return low;
}

double cap_at(const std::vector<Witness>& witnesses, Spending prices) {
  double cap = std::numeric_limits<double>::infinity();
  for (const auto& [cost, overspent] : witnesses) {
    cap = std::min(cap, cost + static_cast<double>(price_of(overspent, prices)));
  }
  return cap;
}

/// The prices, up to `highest`, at which the witnesses leave room for the highest bound.
Spending most_promising(const std::vector<Witness>& witnesses, Spending highest) {
  const auto best_at = [&](Cost slide) {
    const auto cap = [&](Cost energy) { return cap_at(witnesses, {slide, energy}); };
    return Spending{slide, peak_of(highest.energy, cap)};
  };
  return best_at(
      peak_of(highest.slides, [&](Cost slide) { return cap_at(witnesses, best_at(slide)); }));
}

}  // namespace

RelaxedCosts::RelaxedCosts(const Grid& grid, const MoveOptions& options, Monitor& monitor,
                           Pace& pace)
    : grid_(grid),
      width_(grid.width()),
      budget_{options.slides, options.jump_energy},
      headings_(headings_for(options)),
      abilities_(grid, options.edge, monitor),
      pace_(&pace),
      entries_(search_table<Entry>(monitor, cell_count(grid))),
      starts_(grid.width(), grid.height(), monitor, Touch::sparse),
      touched_(monitor),
      queue_(monitor) {}

void RelaxedCosts::offer(Cell cell, Entry onward, Cost step, Spending spent) {
  const Cost cost_plus_one = onward.cost_plus_one + step + price_of(spent, prices_);
  Entry& entry = entries_[index_of(cell)];
  if (entry.cost_plus_one == 0) {
    touched_.push_back(index_of(cell));
  } else if (entry.cost_plus_one <= cost_plus_one) {
    return;
  }
  entry = {cost_plus_one, static_cast<std::uint32_t>(onward.slides + spent.slides),
           static_cast<std::uint32_t>(onward.energy + spent.energy)};
  queue_.push_back({cost_plus_one - 1, cell});
  std::ranges::push_heap(queue_, costlier);
}

void RelaxedCosts::offer_predecessors(Cell cell) {
  const Entry onward = entries_[index_of(cell)];
  for (const Heading back : headings_) {
    if (can_walk(free_rows(grid_), cell, back)) {
      offer(moved(cell, back), onward, walk_cost(back), {});
      if (budget_.slides == 0 || back.diagonal()) continue;
      if (!abilities_.stops_slide(cell, back.reversed())) continue;
      for (int steps = abilities_.free_run(cell, back); steps > 1; --steps) {
        offer(moved(cell, back, steps), onward, straight_cost, {.slides = 1});
      }
    } else if (!back.diagonal()) {
      const int walls = abilities_.jump(cell, back, static_cast<int>(budget_.energy));
      if (walls > 0) offer(moved(cell, back, walls + 1), onward, straight_cost, {.energy = walls});
    }
  }
}

std::optional<Spending> RelaxedCosts::search(const Place& from, const Place& to, Spending prices) {
  for (const std::size_t index : touched_) entries_[index] = {};
  touched_.clear();
  queue_.clear();
  prices_ = prices;
  for_each_cell(grid_, from, [&](Cell cell) { starts_.set(cell.x, cell.y); });
  for_each_cell(grid_, to, [&](Cell cell) { offer(cell, {1, 0, 0}, 0, {}); });
  std::optional<Spending> spent;
  while (!spent && !queue_.empty()) {
    std::ranges::pop_heap(queue_, costlier);
    const auto [cost, cell] = queue_.pop_back();
    const Entry& entry = entries_[index_of(cell)];
    if (cost >= entry.cost_plus_one) continue;
    horizon_ = cost;
    if (starts_.test(cell.x, cell.y)) spent = {entry.slides, entry.energy};
    offer_predecessors(cell);
    pace_->advance(16);
  }
  for_each_cell(grid_, from, [&](Cell cell) { starts_.reset(cell.x, cell.y); });
  return spent;
}

bool RelaxedCosts::prepare(const Place& from, const Place& to) {
  return search(from, to, {}).has_value();
}

// The bound at the start is concave in the prices, so this is the cutting-plane method, with a
// ceiling on each price that rises whenever it is met.
void RelaxedCosts::tighten(const Place& from, const Place& to) {
  constexpr int most_searches = 24;
  constexpr double close_enough = 0.125 * straight_cost;
  constexpr Cost highest_price = straight_cost << 12;
  std::vector<Witness> witnesses;
  Spending ceiling{4 * straight_cost, 4 * straight_cost};
  Spending prices;
  Spending best_prices;
  Cost best_bound = 0;
  for (int round = 0; round < most_searches; ++round) {
    const Spending spent = *search(from, to, prices);
    if (const Cost bound = horizon_ - price_of(budget_, prices); bound > best_bound) {
      best_bound = bound;
      best_prices = prices;
    }
    witnesses.push_back({static_cast<double>(horizon_ - price_of(spent, prices)),
                         {spent.slides - budget_.slides, spent.energy - budget_.energy}});
    for (const auto ability : {&Spending::slides, &Spending::energy}) {
      if (2 * prices.*ability < ceiling.*ability || spent.*ability <= budget_.*ability) continue;
      ceiling.*ability = std::min(4 * ceiling.*ability, highest_price);
    }
    prices = most_promising(witnesses, ceiling);
    if (cap_at(witnesses, prices) < static_cast<double>(best_bound) + close_enough) break;
  }
  search(from, to, best_prices);
}

}  // namespace labyrinth::detail
