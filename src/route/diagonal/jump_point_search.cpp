#include "route/diagonal/jump_point_search.hpp"

#include <limits>
#include <random>

#include "route/diagonal/legs.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::uint32_t goal_mark = std::numeric_limits<std::uint32_t>::max();

/// A route is long if it spans this part of the map's width plus height.
constexpr int long_routes_in_a_map = 8;

/// The index scans from each cell of an end in full, which a search does not.
constexpr int most_cells_in_an_indexed_end = 64;
/// The index may take the work of so many routes, which a few trials measure.
constexpr int routes_to_prepare = 4500;
constexpr int trial_routes = 48;
constexpr int most_percent_with_an_index = 90;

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

std::optional<Cost> JumpPointSearch::search_corners(const Place& from, const Place& to) {
  node_at_.clear();
  queue_.clear();
  nodes_.clear();
  best_ = {};
  best_.cost = no_cost;
  nodes_.push_back(best_);
  for_each_cell(grid_, to, [&](Cell cell) { node_at_[cell] = goal_mark; });
  for_each_cell(grid_, from, [&](Cell cell) { offer(cell, {}, 0, 0); });
  while (const std::uint32_t number = queue_.pop()) {
    if (queue_.floor() >= best_.cost) break;
    const Node node = nodes_[number];
    if (node.outdone) continue;
    if (best_.cost != no_cost && node.cost + octile_cost(node.cell, goal_box_) >= best_.cost) {
      continue;
    }
    const Scans scans = scanner_.scan_from(node.cell, {node.dx, node.dy}, goal_box_);
    for (const Hit& hit : scans.hits) offer(hit.cell, hit.heading, node.cost + hit.cost, number);
    monitor_->advance(scans.work());
  }
  return best_.cost == no_cost ? std::nullopt : std::optional(best_.cost);
}

std::optional<double> JumpPointSearch::search(const Place& from, const Place& to,
                                              bool /*tracing*/) {
  by_index_ = index_ && suits_index(grid_, from) && suits_index(grid_, to);
  goal_box_ = bounds_of(grid_, to);
  const int span = manhattan(bounds_of(grid_, from).first, goal_box_.first);
  if (span >= (grid_.width() + grid_.height()) / long_routes_in_a_map)
    scanner_.expect_long_routes();
  scanner_.mark_goals(to, true);
  const std::optional<Cost> cost = by_index_ ? index_->search(from, to) : search_corners(from, to);
  scanner_.mark_goals(to, false);
  return cost ? std::optional(to_double(*cost)) : std::nullopt;
}

std::int64_t JumpPointSearch::work_of_a_route(std::span<const Cell> cells) {
  std::minstd_rand random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same on every run.
  std::int64_t work = 0;
  int found = 0;
  for (int trial = 0; trial < trial_routes && !cells.empty(); ++trial) {
    const Cell from = cells[random() % cells.size()];
    const Cell to = cells[random() % cells.size()];
    const std::int64_t before = monitor_->work_done();
    if (!search(from, to, false)) continue;
    work += monitor_->work_done() - before;
    ++found;
  }
  return found == 0 ? 0 : work / found;
}

bool JumpPointSearch::suits_index(const Grid& grid, const Place& end) {
  std::int64_t cells = 0;
  for_each_word(grid, end, [&](int, int, Word bits) { cells += std::popcount(bits); });
  return cells <= most_cells_in_an_indexed_end;
}

bool JumpPointSearch::prepare_within(std::int64_t most_work) {
  if (std::exchange(was_prepared_, true)) return index_.has_value();
  CornerIndex index(grid_, scanner_, *monitor_);
  const std::int64_t work = work_of_a_route(index.cells());
  if (work == 0 || !index.build(std::min(routes_to_prepare * work, most_work))) return false;
  index_.emplace(std::move(index));
  // Where obstacles are many and small, an index saves nothing.
  if (work_of_a_route(index_->cells()) > work * most_percent_with_an_index / 100) index_.reset();
  return index_.has_value();
}

Path JumpPointSearch::path() const {
  if (by_index_) return path_through(index_->turns(), *monitor_);
  List<Cell> turns(*monitor_);
  turns.push_back(best_.cell);
  for (std::uint32_t i = best_.parent; i != 0; i = nodes_[i].parent)
    turns.push_back(nodes_[i].cell);
  std::ranges::reverse(turns);
  return path_through(turns, *monitor_);
}

}  // namespace labyrinth::detail
