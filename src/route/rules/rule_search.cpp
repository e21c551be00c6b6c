#include "route/rules/rule_search.hpp"

#include <limits>

namespace labyrinth::detail::game {
namespace {

/// For each node, the cost to a goal if every gate did as the player liked.
Vector<double> bounds_to(const Board& board, std::span<const Seed> goals) {
  Vector<double> bounds(board.nodes().count(), std::numeric_limits<double>::infinity(),
                        board.monitor());
  Spread<Direction::backwards>(board).run(goals, [&](Node node, double cost) {
    // Backwards, a link is paid for on the other side of its hub.
    bounds[node] = board.nodes().is_hub(node) ? cost + 1 : cost;
    return Then::go_on;
  });
  return bounds;
}

std::size_t index_of(const Grid& grid, Cell cell) {
  return static_cast<std::size_t>(std::int64_t{cell.y} * grid.width() + cell.x);
}

}  // namespace

std::optional<double> RuleSearch::search(const Place& from, const Place& to, bool tracing) {
  const List<Seed> starts = seeds_of(board_, from);
  const List<Seed> goals = seeds_of(board_, to);
  for (const Seed& goal : goals) goal_.add(goal.node);
  const std::optional<double> cost =
      board_.has_states() ? search_states(starts, goals, tracing) : search_nodes(starts, tracing);
  for (const Seed& goal : goals) goal_.remove(goal.node);
  return cost;
}

std::optional<double> RuleSearch::search_nodes(std::span<const Seed> starts, bool tracing) {
  double least = 0;
  const bool found = spread().run(starts, [&](Node node, double cost) {
    least = cost;
    return goal_.has(node) ? Then::stop : Then::go_on;
  });
  if (!found) return std::nullopt;
  path_ = {};
  if (tracing) path_.from = board_.nodes().cell(spread().trace(path_));
  return least;
}

std::optional<double> RuleSearch::search_states(std::span<const Seed> starts,
                                                std::span<const Seed> goals, bool tracing) {
  const Vector<double> bounds =
      board_.has_abilities() ? Vector<double>(board_.monitor()) : bounds_to(board_, goals);
  Play play(board_, starts, goal_, bounds);
  double least = 0;
  const bool found = play.run([&](const State& state, double cost) {
    least = cost;
    return goal_.has(state.at) ? Then::stop : Then::go_on;
  });
  if (!found) return std::nullopt;
  if (tracing) path_ = play.path();
  return least;
}

template <class Visit>
void RuleSearch::for_each_reached(const Place& from, Visit&& visit) {
  const Nodes& nodes = board_.nodes();
  List<Seed> seeds = seeds_of(board_, from);
  if (board_.has_states()) {
    Play play(board_, seeds, goal_);
    const std::optional<std::size_t> most_cells = play.most_cells(seeds);
    NodeSet seen(nodes, board_.monitor());
    seeds.clear();
    play.run([&](const State& state, double cost) {
      if (seen.add(state.at)) seeds.push_back({state.at, cost});
      return seeds.size() == most_cells ? Then::stop : Then::go_on;
    });
    if (!play.uses_legs()) {
      for (const Seed& seed : seeds) visit(nodes.cell(seed.node), seed.cost);
      return;
    }
  }
  // A cheapest way to any other cell ends in fixed moves from one of the seeds.
  spread().run(seeds, [&](Node node, double cost) {
    if (!nodes.is_hub(node)) visit(nodes.cell(node), cost);
    return Then::go_on;
  });
}

void RuleSearch::fill_field(const Place& from, std::span<double> field) {
  const Grid& grid = board_.grid();
  for_each_reached(from, [&](Cell cell, double cost) { field[index_of(grid, cell)] = cost; });
}

Patches RuleSearch::reachable(const Place& from) {
  const TileLayout layout(board_.grid().width(), board_.grid().height());
  Patches patches(board_.monitor());
  for_each_reached(from, [&](Cell cell, double) { add_cell(patches, layout, cell); });
  return patches;
}

void RuleSearch::fill_flow(const Place& to, std::span<double> field, std::span<Step> flow) {
  const Nodes& nodes = board_.nodes();
  Spread<Direction::backwards> spread(board_);
  spread.run(seeds_of(board_, to), [&](Node node, double cost) {
    if (nodes.is_hub(node)) return Then::go_on;
    const Cell cell = nodes.cell(node);
    const std::size_t index = index_of(board_.grid(), cell);
    field[index] = cost;
    if (const Node next = spread.previous(); next != no_node && !nodes.is_hub(next)) {
      const Heading heading = heading_between(cell, nodes.cell(next));
      flow[index] = {static_cast<std::int8_t>(heading.dx), static_cast<std::int8_t>(heading.dy)};
    }
    return Then::go_on;
  });
}

void RuleSearch::fill_budgets(const Place& from, const Place& to, Budgets& budgets) {
  for (const Seed& goal : seeds_of(board_, to)) goal_.add(goal.node);
  std::vector<State> arrivals;
  Play(board_, seeds_of(board_, from), goal_).run([&](const State& state, double cost) {
    const auto spent_no_more = [&](const State& arrival) {
      return arrival.slides <= state.slides && arrival.energy <= state.energy;
    };
    if (std::ranges::any_of(arrivals, spent_no_more)) return Then::go_round;
    if (goal_.has(state.at)) {
      arrivals.push_back(state);
      budgets[state.slides][state.energy] = cost;
    }
    return Then::go_on;
  });
  for (const Seed& goal : seeds_of(board_, to)) goal_.remove(goal.node);
}

}  // namespace labyrinth::detail::game
