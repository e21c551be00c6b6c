#include "barrier/twins.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

namespace labyrinth::test {
namespace {

using Flags = std::vector<char>;

std::array<Cell, 4> neighbours_of(Cell c) {
  return {{{c.x + 1, c.y}, {c.x - 1, c.y}, {c.x, c.y + 1}, {c.x, c.y - 1}}};
}

int index_of(const Grid& grid, Cell cell) { return cell.y * grid.width() + cell.x; }

Flags flags_of(const Grid& grid, const Cells& cells) {
  Flags flags(static_cast<std::size_t>(grid.width()) * grid.height());
  for (const Cell cell : cells) flags[index_of(grid, cell)] = 1;
  return flags;
}

/// The cells within `steps` of `cells`, by walks that avoid `filled`.
Cells spread(const Grid& grid, Cells cells, int steps, const Cells& filled = {}) {
  Flags seen = flags_of(grid, filled);
  for (const Cell cell : cells) seen[index_of(grid, cell)] = 1;
  for (std::size_t at = 0; steps > 0 && at < cells.size(); --steps) {
    for (const std::size_t end = cells.size(); at < end; ++at) {
      for (const Cell next : neighbours_of(cells[at])) {
        if (!grid.is_free(next) || seen[index_of(grid, next)] != 0) continue;
        seen[index_of(grid, next)] = 1;
        cells.push_back(next);
      }
    }
  }
  return cells;
}

Flags unbuildable(const Question& q) {
  Flags flags = flags_of(q.grid, q.no_build);
  for (const Cells& end : {q.from, q.to}) {
    for (const Cell cell : spread(q.grid, end, q.margin)) flags[index_of(q.grid, cell)] = 1;
  }
  return flags;
}

/// Empty when `filled` separates the ends.
std::optional<int> walk_length(const Question& q, const Cells& filled) {
  const Flags is_goal = flags_of(q.grid, q.to);
  Flags seen = flags_of(q.grid, filled);
  std::vector<std::pair<Cell, int>> queue;
  for (const Cell cell : q.from) queue.emplace_back(cell, 0);
  for (std::size_t at = 0; at < queue.size(); ++at) {
    const auto [cell, steps] = queue[at];
    if (is_goal[index_of(q.grid, cell)] != 0) return steps;
    for (const Cell next : neighbours_of(cell)) {
      if (!q.grid.is_free(next) || std::exchange(seen[index_of(q.grid, next)], 1) != 0) continue;
      queue.emplace_back(next, steps + 1);
    }
  }
  return std::nullopt;
}

/// Each position at which the footprint fits, and the walk's length with it there.
std::vector<std::pair<Cell, std::optional<int>>> try_positions(const Question& q, Size footprint) {
  const Flags barred = unbuildable(q);
  std::vector<std::pair<Cell, std::optional<int>>> tried;
  for (int x = 0; x + footprint.width <= q.grid.width(); ++x) {
    for (int y = 0; y + footprint.height <= q.grid.height(); ++y) {
      Cells filled;
      for (int i = 0; i < footprint.width * footprint.height; ++i) {
        const Cell cell{x + i % footprint.width, y + i / footprint.width};
        if (!q.grid.is_free(cell) || barred[index_of(q.grid, cell)] != 0) break;
        filled.push_back(cell);
      }
      if (std::ssize(filled) < footprint.width * footprint.height) continue;
      tried.emplace_back(Cell{x, y}, walk_length(q, filled));
    }
  }
  return tried;
}

class Network {
 public:
  static constexpr int unbounded = 1 << 20;

  explicit Network(int nodes) : arcs_at_(nodes) {}

  void join(int tail, int head, int capacity) {
    arcs_at_[tail].push_back(static_cast<int>(arcs_.size()));
    arcs_.push_back({head, capacity});
    arcs_at_[head].push_back(static_cast<int>(arcs_.size()));
    arcs_.push_back({tail, 0});
  }

  /// Sends one more unit if it can. `seen` is left holding the nodes that were reached.
  bool augment(int source, int sink, Flags& seen) {
    seen.assign(arcs_at_.size(), 0);
    seen[source] = 1;
    std::vector<int> queue{source};
    std::vector<int> came_by(arcs_at_.size());
    for (std::size_t at = 0; at < queue.size(); ++at) {
      for (const int arc : arcs_at_[queue[at]]) {
        const auto [head, room] = arcs_[arc];
        if (room == 0 || seen[head] != 0) continue;
        seen[head] = 1;
        came_by[head] = arc;
        queue.push_back(head);
      }
    }
    if (seen[sink] == 0) return false;
    for (int node = sink; node != source; node = arcs_[came_by[node] ^ 1].head) {
      --arcs_[came_by[node]].room;
      ++arcs_[came_by[node] ^ 1].room;
    }
    return true;
  }

 private:
  struct Arc {
    int head;
    int room;
  };
  std::vector<Arc> arcs_;
  std::vector<std::vector<int>> arcs_at_;
};

/// Whether building on every neighbour of an end's protected cells is allowed and takes `size`.
bool ring_is_as_small(const Question& q, const Cells& end, std::int64_t size) {
  const Flags barred = unbuildable(q);
  const Cells ring = [&] {
    Cells cells = spread(q.grid, end, q.margin + 1);
    cells.erase(cells.begin(), cells.begin() + std::ssize(spread(q.grid, end, q.margin)));
    return cells;
  }();
  return std::ssize(ring) == size &&
         std::ranges::none_of(ring, [&](Cell c) { return barred[index_of(q.grid, c)] != 0; });
}

Cells random_clumps(Random& random, const Grid& grid, int count) {
  const Cells free = free_cells_of(grid);
  Cells cells;
  for (int i = 0; i < count; ++i) {
    const Cell centre = free[between(random, 0, static_cast<int>(free.size()) - 1)];
    const int radius = between(random, 0, 3) == 0 ? between(random, 1, 2) : 0;
    for (const Cell cell : spread(grid, {centre}, radius)) cells.push_back(cell);
  }
  return cells;
}

}  // namespace

Place place_of(const Cells& cells) {
  Place place;
  for (const Cell cell : cells) place.add(cell);
  return place;
}

BuildOptions Question::options() const {
  return {.no_build = place_of(no_build), .margin = margin};
}

std::string Question::text() const {
  std::ostringstream out;
  out << drawing(grid) << " margin " << margin;
  for (const Cell cell : from) out << " from " << cell;
  for (const Cell cell : to) out << " to " << cell;
  for (const Cell cell : no_build) out << " no-build " << cell;
  return out.str();
}

bool is_separated(const Question& q, const Cells& filled) { return !walk_length(q, filled); }

BlockResult naive_block(const Question& q) {
  if (is_separated(q, {})) return {Status::already_separated, {}, {}};
  for (int side = 1;; ++side) {
    const auto tried = try_positions(q, {side, side});
    if (tried.empty()) return {};
    for (const auto& [at, length] : tried) {
      if (!length) return {Status::found, side, at};
    }
  }
}

PlacementsResult naive_placements(const Question& q, Size footprint) {
  if (is_separated(q, {})) return {Status::already_separated, {}, {}, footprint};
  PlacementsResult result{Status::found, 0, {}, footprint};
  std::vector<std::uint8_t> allowed(static_cast<std::size_t>(q.grid.width()) * q.grid.height());
  const int shortest = *walk_length(q, {});
  for (const auto& [at, length] : try_positions(q, footprint)) {
    allowed[index_of(q.grid, at)] = length ? 1 : 0;
    if (!length) result.blocking.push_back(at);
    if (length > shortest) result.detours.push_back({at, *length});
  }
  std::ranges::sort(result.detours, {}, [](const Detour& d) { return std::pair(-d.cost, d.at); });
  result.count = std::ssize(result.blocking);
  result.allowed = Mask(q.grid.width(), q.grid.height(), allowed);
  return result;
}

CutResult naive_cut(const Question& q) {
  if (is_separated(q, {})) return {Status::already_separated, {}, {}, {}};
  const Flags barred = unbuildable(q);
  const Cells free = free_cells_of(q.grid);
  const auto way_in = [&](Cell cell) { return 2 * index_of(q.grid, cell); };
  Cells buildable = free;
  std::erase_if(buildable, [&](Cell cell) { return barred[index_of(q.grid, cell)] != 0; });
  if (!is_separated(q, buildable)) return {};

  const int source = 2 * q.grid.width() * q.grid.height();
  Network network(source + 2);
  for (const Cell cell : free) {
    const int in = way_in(cell);
    network.join(in, in + 1, barred[in / 2] != 0 ? Network::unbounded : 1);
    for (const Cell next : neighbours_of(cell)) {
      if (q.grid.is_free(next)) network.join(in + 1, way_in(next), Network::unbounded);
    }
  }
  for (const Cell cell : q.from) network.join(source, way_in(cell), Network::unbounded);
  for (const Cell cell : q.to) network.join(way_in(cell), source + 1, Network::unbounded);

  CutResult result{Status::found, 0, {}, LimitedBy::gap};
  Flags seen;
  while (network.augment(source, source + 1, seen)) ++*result.size;
  for (const Cell cell : free) {
    if (seen[way_in(cell)] != 0 && seen[way_in(cell) + 1] == 0) result.cells.push_back(cell);
  }
  std::ranges::sort(result.cells);
  if (ring_is_as_small(q, q.to, *result.size)) result.limited_by = LimitedBy::to;
  if (ring_is_as_small(q, q.from, *result.size)) result.limited_by = LimitedBy::from;
  return result;
}

Grid random_grid(Random& random, int side) {
  const int width = between(random, 2, side);
  const int height = between(random, 2, side);
  const int kind = between(random, 0, 3);
  const int speckle = kind == 0 ? between(random, 0, 42) : between(random, 0, 3);
  std::vector<std::uint8_t> walls(static_cast<std::size_t>(width) * height);
  for (std::uint8_t& wall : walls) wall = between(random, 0, 99) < speckle ? 1 : 0;
  const auto paint = [&](int left, int top, int right, int bottom, std::uint8_t wall) {
    for (int y = std::max(top, 0); y <= std::min(bottom, height - 1); ++y) {
      for (int x = std::max(left, 0); x <= std::min(right, width - 1); ++x) {
        walls[y * width + x] = wall;
      }
    }
  };
  for (int shapes = kind == 0 ? 0 : between(random, 1, 7); shapes > 0; --shapes) {
    const int x = between(random, 0, width - 1);
    const int y = between(random, 0, height - 1);
    const int reach = between(random, 2, std::max(2, side / 2));
    if (kind == 1) {
      const bool lies_flat = between(random, 0, 1) == 0;
      paint(lies_flat ? x - reach : x, lies_flat ? y : y - reach, lies_flat ? x + reach : x,
            lies_flat ? y : y + reach, 1);
      continue;
    }
    paint(x - reach, y - reach, x + reach, y + reach, 1);
    paint(x - reach + 1, y - reach + 1, x + reach - 1, y + reach - 1, 0);
    const int door_x = x + reach * between(random, -1, 1);
    const int door_y = y + reach * (door_x == x ? 1 : between(random, -1, 1));
    const int door = between(random, 0, reach);
    paint(door_x - door / 2, door_y - door / 2, door_x + (door + 1) / 2, door_y + door / 2, 0);
  }
  walls[between(random, 0, width * height - 1)] = 0;
  return {width, height, walls};
}

Question random_question(Random& random, const Grid& grid, int pieces) {
  Question question{grid, random_clumps(random, grid, between(random, 1, pieces)),
                    random_clumps(random, grid, between(random, 1, pieces))};
  if (between(random, 0, 2) == 0) question.no_build = random_clumps(random, grid, 4);
  if (between(random, 0, 3) == 0) question.margin = between(random, 1, 3);
  return question;
}

}  // namespace labyrinth::test
