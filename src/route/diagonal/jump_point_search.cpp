#include "route/diagonal/jump_point_search.hpp"

#include <limits>

#include "route/descent.hpp"

namespace labyrinth::detail {
namespace {

constexpr int longest_scan = 512;
constexpr Cost longest_stray = 24 * straight_cost;

/// The steps along line `line` from `at` to the next cell worth a node: a goal, a cell just past
/// the end of a wall beside the line, or a pause. 0 when a wall comes first.
template <bool forward>
int scan(const Bitmap& free, const Bitmap& goals, int line, int at) {
  const auto just_past_wall = [](const Word* side) {
    return *side & ~(forward ? *side << 1 | side[-1] >> 63 : *side >> 1 | side[1] << 63);
  };
  Word ahead = forward ? (all_bits << 1) << at % 64 : ~(all_bits << at % 64);
  for (int word = at / 64;; word += forward ? 1 : -1, ahead = all_bits) {
    if (word < 0 || word == free.words()) return 0;
    const Word* here = free.row(line) + word;
    Word stops = ~*here | goals.row(line)[word] | just_past_wall(here - free.stride()) |
                 just_past_wall(here + free.stride());
    if (std::abs(64 * word - at) > longest_scan) stops = all_bits;
    stops &= ahead;
    if (stops == 0) continue;
    const int bit = forward ? std::countr_zero(stops) : 63 - std::countl_zero(stops);
    return (*here >> bit & 1) != 0 ? std::abs(64 * word + bit - at) : 0;
  }
}

int chebyshev(Cell a, Cell b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

/// Orders the queue: the lowest estimate first, and of equals the newest, which is the deepest.
constexpr auto later = [](const auto& a, const auto& b) {
  return a.estimate != b.estimate ? a.estimate > b.estimate : a.node < b.node;
};

}  // namespace

JumpPointSearch::JumpPointSearch(const Grid& grid, Monitor& monitor)
    : grid_(grid),
      rows_(&free_rows(grid)),
      columns_(&free_columns(grid)),
      monitor_(&monitor),
      goal_rows_(grid.width(), grid.height(), monitor, Touch::sparse),
      goal_columns_(grid.height(), grid.width(), monitor, Touch::sparse),
      goals_(monitor),
      nodes_(monitor),
      queue_(monitor),
      table_(monitor) {}

void JumpPointSearch::mark_goals(const Place& to) {
  for (const Cell cell : goals_) {
    goal_rows_.reset(cell.x, cell.y);
    goal_columns_.reset(cell.y, cell.x);
  }
  goals_.clear();
  for_each_cell(grid_, to, [&](Cell cell) {
    goals_.push_back(cell);
    goal_rows_.set(cell.x, cell.y);
    goal_columns_.set(cell.y, cell.x);
  });
  goal_box_ = bounds_of(grid_, to);
}

Cost JumpPointSearch::remaining(Cell cell) const {
  const auto [first, last] = goal_box_;
  return octile_cost(std::max({first.x - cell.x, cell.x - last.x, 0}),
                     std::max({first.y - cell.y, cell.y - last.y, 0}));
}

std::uint32_t& JumpPointSearch::table_entry(Cell cell) {
  const std::uint64_t hash = std::bit_cast<std::uint64_t>(cell) * 0x9E3779B97F4A7C15;
  for (std::size_t slot = hash >> (64 - std::countr_zero(table_.size()));; ++slot) {
    std::uint32_t& entry = table_[slot & (table_.size() - 1)];
    if (entry == 0 || nodes_[entry - 1].cell == cell) return entry;
  }
}

void JumpPointSearch::clear_table(std::size_t size) {
  table_.clear();
  table_.set_end(std::fill_n(table_.make_room(size), size, 0));
}

void JumpPointSearch::offer(Cell cell, Cost cost, Heading heading, std::uint32_t parent) {
  std::uint32_t& entry = table_entry(cell);
  if (entry != 0) {
    Node& rival = nodes_[entry - 1];
    if (rival.cost <= cost) return;
    rival.outdone = true;
  }
  if (nodes_.size() == std::numeric_limits<std::uint32_t>::max()) {
    throw limit_error("the search passed its limit of 2^32 turning points");
  }
  queue_.push_back({cost + remaining(cell), static_cast<std::uint32_t>(nodes_.size())});
  std::ranges::push_heap(queue_, later);
  nodes_.push_back({cost, cell, parent, static_cast<std::int8_t>(heading.dx),
                    static_cast<std::int8_t>(heading.dy), false});
  entry = static_cast<std::uint32_t>(nodes_.size());
  if (2 * nodes_.size() > table_.size()) {
    clear_table(4 * table_.size());
    for (std::uint32_t i = 0; i < nodes_.size(); ++i) table_entry(nodes_[i].cell) = i + 1;
  }
}

void JumpPointSearch::go_straight(Cell cell, Cost cost, Heading heading, std::uint32_t parent) {
  const int steps = heading.dx > 0   ? scan<true>(*rows_, goal_rows_, cell.y, cell.x)
                    : heading.dx < 0 ? scan<false>(*rows_, goal_rows_, cell.y, cell.x)
                    : heading.dy > 0 ? scan<true>(*columns_, goal_columns_, cell.x, cell.y)
                                     : scan<false>(*columns_, goal_columns_, cell.x, cell.y);
  if (steps != 0) offer(moved(cell, heading, steps), cost + steps * straight_cost, heading, parent);
}

void JumpPointSearch::go_diagonally(Cell cell, Cost cost, Heading heading, std::uint32_t parent) {
  const Cost pause_above = cost + remaining(cell) + longest_stray;
  while (can_walk(*rows_, cell, heading)) {
    cell = moved(cell, heading);
    cost += diagonal_cost;
    if (goal_rows_.test(cell.x, cell.y) || cost + remaining(cell) > pause_above) {
      offer(cell, cost, heading, parent);
      return;
    }
    go_straight(cell, cost, {heading.dx, 0}, parent);
    go_straight(cell, cost, {0, heading.dy}, parent);
  }
}

void JumpPointSearch::expand(std::uint32_t index) {
  const Node node = nodes_[index];
  const Heading arrival{node.dx, node.dy};
  const auto go = [&](Heading heading) {
    if (heading.diagonal()) {
      go_diagonally(node.cell, node.cost, heading, index);
    } else {
      go_straight(node.cell, node.cost, heading, index);
    }
  };
  if (node.parent == index) {
    std::ranges::for_each(all_headings, go);
    return;
  }
  if (arrival.diagonal()) {
    go({arrival.dx, 0});
    go({0, arrival.dy});
  } else {
    for (const Heading side :
         {Heading{arrival.dy, arrival.dx}, Heading{-arrival.dy, -arrival.dx}}) {
      const Cell beside = moved(node.cell, side);
      const Cell behind = moved(beside, arrival, -1);
      if (!rows_->test(beside.x, beside.y) || rows_->test(behind.x, behind.y)) continue;
      go(side);
      go({arrival.dx + side.dx, arrival.dy + side.dy});
    }
  }
  go(arrival);
}

std::optional<double> JumpPointSearch::search(const Place& from, const Place& to,
                                              bool /*tracing*/) {
  mark_goals(to);
  nodes_.clear();
  queue_.clear();
  clear_table(256);
  for_each_cell(grid_, from,
                [&](Cell cell) { offer(cell, 0, {}, static_cast<std::uint32_t>(nodes_.size())); });
  while (!queue_.empty()) {
    std::ranges::pop_heap(queue_, later);
    found_ = queue_.pop_back().node;
    const Node& node = nodes_[found_];
    if (node.outdone) continue;
    if (goal_rows_.test(node.cell.x, node.cell.y)) return to_double(node.cost);
    expand(found_);
    monitor_->advance(8);
  }
  return std::nullopt;
}

Path JumpPointSearch::path() const {
  std::int64_t count = 0;
  for (std::uint32_t i = found_; nodes_[i].parent != i; i = nodes_[i].parent) {
    count += chebyshev(nodes_[i].cell, nodes_[nodes_[i].parent].cell);
  }
  Path path{.from = nodes_[found_].cell, .moves = blank_moves(count, *monitor_)};
  for (std::uint32_t i = found_; nodes_[i].parent != i; i = nodes_[i].parent) {
    const Cell origin = nodes_[nodes_[i].parent].cell;
    for (Cell cell = origin, end = path.from; cell != end;) {
      cell = moved(cell, heading_between(cell, end));
      path.moves[count - chebyshev(cell, end) - 1] = {MoveKind::walk, cell};
    }
    count -= chebyshev(origin, path.from);
    path.from = origin;
  }
  return path;
}

}  // namespace labyrinth::detail
