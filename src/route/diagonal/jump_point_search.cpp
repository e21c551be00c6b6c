#include "route/diagonal/jump_point_search.hpp"

#include <limits>

#include "route/diagonal/legs.hpp"

namespace labyrinth::detail {
namespace {

constexpr Cost no_cost = std::numeric_limits<Cost>::max();
constexpr std::uint32_t goal_mark = std::numeric_limits<std::uint32_t>::max();

}  // namespace

JumpPointSearch::JumpPointSearch(const Grid& grid, Monitor& monitor)
    : grid_(grid),
      monitor_(&monitor),
      scanner_(grid, monitor),
      nodes_(monitor),
      queue_(monitor),
      node_at_(grid, monitor) {}

[[gnu::always_inline]] inline void JumpPointSearch::offer(Cell cell, Heading heading, Cost cost,
                                                          std::uint32_t parent) {
  const Node node{cost,
                  cell,
                  parent,
                  static_cast<std::int8_t>(heading.dx),
                  static_cast<std::int8_t>(heading.dy),
                  false};
  std::uint32_t& rival = node_at_[cell];
  if (rival == goal_mark) [[unlikely]] {
    if (cost < best_.cost) best_ = node;
    return;
  }
  if (nodes_[rival].cost <= cost) return;
  if (nodes_.size() == goal_mark) {
    throw limit_error("the search passed its limit of 2^32 turning points");
  }
  nodes_[rival].outdone = true;
  rival = static_cast<std::uint32_t>(nodes_.size());
  nodes_.push_back(node);
  queue_.push(cost + octile_cost(cell, goal_box_));
}

std::optional<double> JumpPointSearch::search(const Place& from, const Place& to,
                                              bool /*tracing*/) {
  node_at_.clear();
  queue_.clear();
  nodes_.clear();
  best_ = {};
  best_.cost = no_cost;
  nodes_.push_back(best_);
  goal_box_ = bounds_of(grid_, to);
  scanner_.mark_goals(to, true);
  for_each_cell(grid_, to, [&](Cell cell) { node_at_[cell] = goal_mark; });
  for_each_cell(grid_, from, [&](Cell cell) { offer(cell, {}, 0, 0); });
  while (const std::uint32_t number = queue_.pop()) {
    if (queue_.floor() >= best_.cost) break;
    const Node node = nodes_[number];
    if (node.outdone) continue;
    if (best_.cost != no_cost && node.cost + octile_cost(node.cell, goal_box_) >= best_.cost) {
      continue;
    }
    for (const Hit& hit : scanner_.scan_from(node.cell, {node.dx, node.dy}, goal_box_)) {
      offer(hit.cell, hit.heading, node.cost + hit.cost, number);
    }
    monitor_->advance(8 + scanner_.diagonal_steps());
  }
  scanner_.mark_goals(to, false);
  return best_.cost == no_cost ? std::nullopt : std::optional(to_double(best_.cost));
}

Path JumpPointSearch::path() const {
  List<Cell> turns(*monitor_);
  turns.push_back(best_.cell);
  for (std::uint32_t i = best_.parent; i != 0; i = nodes_[i].parent)
    turns.push_back(nodes_[i].cell);
  std::ranges::reverse(turns);
  return path_through(turns, *monitor_);
}

}  // namespace labyrinth::detail
