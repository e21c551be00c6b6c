#include "route/diagonal/corner_index.hpp"

#include <numeric>

namespace labyrinth::detail {
namespace {

constexpr int quadrant_of(int dx, int dy) { return (dx < 0 ? 1 : 0) + (dy < 0 ? 2 : 0); }
constexpr Heading heading_of(int quadrant) { return all_headings[4 + quadrant]; }

/// Whether the diagonal of a quadrant passes one of a corner's walls.
constexpr bool has_node(unsigned walls, int quadrant) {
  return ((walls >> (quadrant ^ 1) | walls >> (quadrant ^ 2)) & 1) != 0;
}

/// The quadrants of the nodes that a scan hits at a corner, by its heading and the corner's walls.
constexpr auto quadrants_after = [] {
  std::array<std::array<std::uint8_t, 16>, 9> table{};
  for (const auto [dx, dy] : all_headings) {
    for (unsigned walls = 0; walls < 16; ++walls) {
      std::uint8_t& quadrants = table[3 * dy + dx + 4][walls];
      if (dx != 0 && dy != 0) {
        if (has_node(walls, quadrant_of(dx, dy))) quadrants = 1 << quadrant_of(dx, dy);
        continue;
      }
      for (const int side : {-1, 1}) {
        // The wall lies to that side, and behind.
        const int wall = quadrant_of(side * dy - dx, side * dx - dy);
        quadrants |= (walls >> wall & 1) << quadrant_of(side * dy + dx, side * dx + dy);
      }
    }
  }
  return table;
}();

}  // namespace

CornerIndex::CornerIndex(const Grid& grid, Scanner& scanner, Monitor& monitor)
    : grid_(grid),
      scanner_(&scanner),
      monitor_(&monitor),
      corner_at_(grid, monitor),
      corners_(monitor),
      corner_cells_(monitor),
      cells_(monitor),
      paused_(monitor),
      goals_(monitor),
      ends_{List<End>(monitor), List<End>(monitor)} {
  find_corners();
  number_nodes();
}

void CornerIndex::find_corners() {
  corners_.push_back({});
  corner_cells_.push_back({});
  const Bitmap& free = free_rows(grid_);
  for (int y = 0; y < free.height(); ++y) {
    monitor_->advance(free.words());
    for (int word = 0; word < free.words(); ++word) {
      const Word* const here = free.row(y) + word;
      std::array<Word, 4> walls{};
      for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const auto [dx, dy] = heading_of(quadrant);
        const auto beside = [east = dx > 0](const Word* row) {
          return east ? row[0] >> 1 | row[1] << 63 : row[0] << 1 | row[-1] >> 63;
        };
        const Word* const next_row = here + dy * free.stride();
        walls[quadrant] = *here & *next_row & beside(here) & ~beside(next_row);
      }
      for_each_bit(walls[0] | walls[1] | walls[2] | walls[3], [&](int bit) {
        if (corners_.size() >= no_node / 4) throw limit_error("the map has too many corners");
        Corner corner{};
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
          corner.walls |= static_cast<unsigned>(walls[quadrant] >> bit & 1) << quadrant;
        }
        corner_at_[{64 * word + bit, y}] = static_cast<std::uint32_t>(corners_.size());
        corners_.push_back(corner);
        corner_cells_.push_back({64 * word + bit, y});
      });
    }
  }
}

std::size_t CornerIndex::diagonal_of(Cell cell, int quadrant) const {
  const auto [dx, dy] = heading_of(quadrant);
  const int across = dx > 0 ? cell.x : grid_.width() - 1 - cell.x;
  const int up = dy > 0 ? grid_.height() - 1 - cell.y : cell.y;
  return static_cast<std::size_t>(grid_.width() + grid_.height()) * quadrant + across + up;
}

void CornerIndex::number_nodes() {
  const auto for_each_node = [&](auto visit) {
    for (std::size_t corner = 1; corner < corners_.size(); ++corner) {
      for (int quadrant = 0; quadrant < 4; ++quadrant) {
        if (!has_node(corners_[corner].walls, quadrant)) continue;
        visit(corner, quadrant, first_nodes_[diagonal_of(corner_cells_[corner], quadrant)]);
      }
      monitor_->advance(4);
    }
  };
  first_nodes_ = monitor_->buffer<NodeId>(4 * (std::uint64_t{1} * grid_.width() + grid_.height()));
  for_each_node([](std::size_t, int, NodeId& count) { ++count; });
  const std::span<NodeId> counts = first_nodes_.span();
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
  cells_.set_end(cells_.make_room(counts.back()) + counts.back());
  for_each_node([&](std::size_t corner, int quadrant, NodeId& end) {
    corners_[corner].nodes[quadrant] = --end;
    cells_[end] = corner_cells_[corner];
  });
}

template <class AtNode>
bool CornerIndex::for_each_node_at(const Hit& hit, AtNode at_node) const {
  const Corner& corner = corners_[corner_at_.get(hit.cell)];
  const unsigned quadrants = quadrants_after[3 * hit.heading.dy + hit.heading.dx + 4][corner.walls];
  for_each_bit(quadrants, [&](int quadrant) { at_node(corner.nodes[quadrant]); });
  return quadrants != 0;
}

int CornerIndex::find_arcs(NodeId node, Heading heading, ArcLists& graph) {
  const Rect everywhere{{0, 0}, {grid_.width(), grid_.height()}};
  int diagonal_steps = 0;
  paused_.push_back({{cells_[node], heading, 0}, {}});
  while (!paused_.empty()) {
    const Hit from = paused_.pop_back().hit;
    const Scans scans = scanner_->scan_from(from.cell, from.heading, everywhere);
    diagonal_steps += scans.diagonal_steps;
    monitor_->advance(scans.work() + 4 * std::ssize(scans.hits));
    for (Hit hit : scans.hits) {
      hit.cost += from.cost;
      if (!for_each_node_at(hit, [&](NodeId next) { graph.join(node, {hit.cost, next}); })) {
        paused_.push_back({hit, {}});
      }
    }
  }
  return diagonal_steps;
}

bool CornerIndex::build(std::int64_t work) {
  const std::int64_t last_work = monitor_->work_done() + work;
  ArcLists graph(cells_.size(), *monitor_);
  Buffer<NodeId> siblings = monitor_->buffer<NodeId>(cells_.size());
  rays_ = monitor_->buffer<Ray>(cells_.size());
  for (std::uint32_t corner = 1; corner < corners_.size(); ++corner) {
    const Cell cell = corner_cells_[corner];
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
      if (!has_node(corners_[corner].walls, quadrant)) continue;
      const NodeId node = corners_[corner].nodes[quadrant];
      const Heading heading = heading_of(quadrant);
      const int length = find_arcs(node, heading, graph);
      rays_[node] = {cell.x * heading.dx, cell.y * heading.dy, length};
      int next = (quadrant + 1) % 4;
      while (!has_node(corners_[corner].walls, next)) next = (next + 1) % 4;
      siblings[node] = corners_[corner].nodes[next];
    }
    if (monitor_->work_done() > last_work) return false;
  }
  const auto work_left = [&] { return last_work - monitor_->work_done(); };
  contract(graph, cells_, siblings.span(), work_left() / 2, *monitor_);
  hierarchy_.emplace(graph, CoreTable::of(graph, work_left(), *monitor_), cells_, *monitor_);
  return true;
}

// The last leg of a route runs down a node's diagonal, and then straight along a row or a column.
void CornerIndex::seed_nodes_behind(Cell goal) {
  std::array<int, 4> approaches{};
  for (int i = 0; i < 4; ++i) approaches[i] = scanner_->approach(goal, straight_headings[i]);
  for (int quadrant = 0; quadrant < 4; ++quadrant) {
    const auto [dx, dy] = heading_of(quadrant);
    const std::size_t diagonal = diagonal_of(goal, quadrant);
    const NodeId first = first_nodes_[diagonal - approaches[quadrant % 2]];
    const NodeId end = first_nodes_[diagonal + approaches[2 + quadrant / 2] + 1];
    for (NodeId node = first; node < end; ++node) {
      const int across = goal.x * dx - rays_[node].across;
      const int down = goal.y * dy - rays_[node].down;
      if (static_cast<unsigned>(std::min(across, down)) > static_cast<unsigned>(rays_[node].length))
        continue;
      seed(inward, {goal, node, octile_cost(across, down)});
    }
    monitor_->advance((end - first) / 4);
  }
}

void CornerIndex::seed(Way way, End end) {
  ends_[way].push_back(end);
  hierarchy_->seed(way, end.node, end.cost);
}

void CornerIndex::resume(const Paused& from) {
  const Scans scans = scanner_->scan_from(from.hit.cell, from.hit.heading, goal_box_);
  monitor_->advance(scans.work() + std::ssize(scans.hits));
  for (Hit hit : scans.hits) {
    hit.cost += from.hit.cost;
    const Cost rest = octile_cost(hit.cell, goal_box_);
    if (hit.cost + rest >= hierarchy_->best()) continue;
    if (rest == 0 && is_goal(hit.cell)) {
      direct_ = {from.start, hit.cell};
      hierarchy_->settle_for(hit.cost);
    } else if (!for_each_node_at(
                   hit, [&](NodeId node) { seed(outward, {from.start, node, hit.cost}); })) {
      paused_.push_back({hit, from.start});
    }
  }
}

std::optional<Cost> CornerIndex::search(const Place& from, const Place& to) {
  goals_.clear();
  for_each_cell(grid_, to, [&](Cell goal) { goals_.push_back(goal); });
  goal_box_ = bounds_of(grid_, to);
  hierarchy_->begin(bounds_of(grid_, from), goal_box_);
  for (List<End>& ends : ends_) ends.clear();
  paused_.clear();
  Cost least = no_cost;
  for_each_cell(grid_, from, [&](Cell start) {
    least = std::min(least, octile_cost(start, goal_box_));
    if (is_goal(start)) {
      direct_ = {start, start};
      hierarchy_->settle_for(0);
    }
    resume({{start, {}, 0}, start});
  });
  if (hierarchy_->best() == least) return least;
  for (const Cell goal : goals_) seed_nodes_behind(goal);
  // Paused scans wait for a first route, which shows most of them to be in vain.
  hierarchy_->search();
  while (!paused_.empty()) {
    const Paused next = paused_.pop_back();
    if (next.hit.cost + octile_cost(next.hit.cell, goal_box_) < hierarchy_->best()) resume(next);
  }
  return hierarchy_->search();
}

List<Cell> CornerIndex::turns() const {
  List<Cell> turns(*monitor_);
  if (!hierarchy_->found_route()) {
    for (const Cell cell : direct_) turns.push_back(cell);
    return turns;
  }
  const auto end_for = [&](Way way, NodeId node) {
    return std::ranges::min(ends_[way], {},
                            [&](End end) { return end.node == node ? end.cost : no_cost; })
        .cell;
  };
  turns.push_back({});
  const auto [first, last] = hierarchy_->trace(turns);
  turns[0] = end_for(outward, first);
  turns.push_back(end_for(inward, last));
  return turns;
}

}  // namespace labyrinth::detail
