#include "route/weighted/spread.hpp"

#include <numbers>

#include "route/weighted/free_cells.hpp"
#include "runtime/prefetch.hpp"

namespace labyrinth::detail {
namespace {

/// About how many nanoseconds each kind of work takes. Only their ratios matter.
struct Times {
  int visit;
  int pass;
  int open_cell;

  /// To go through a window cell by cell. A cell among walls has fewer walks to try.
  [[nodiscard]] int for_cells(int free_cells) const {
    constexpr int all = window_side * window_side;
    const int crowding = std::max(free_cells, all / 2);
    return free_cells * (open_cell * crowding * crowding / (all * all));
  }
};
template <class T>
constexpr Times times_for(bool diagonal) {
  if (diagonal) return {900, 200, 140};
  return std::is_integral_v<T> ? Times{450, 55, 80} : Times{700, 110, 80};
}
/// Windows get this much time on trust, since the first few do the most for the least.
constexpr std::int64_t time_on_trust = 60'000;
/// The first turn may come of a glimpse of a maze, so it is soon undone on open ground.
constexpr std::int64_t first_trust = 1'000;

/// With diagonals, the full bound would lead past windows whose totals are not yet final, and each
/// would need another visit. This much of it does not, and leaves ample room for rounding.
constexpr double share_of_diagonal_bound = 0.97;

/// Past this many, looking for a walk that lowers a neighbour saves less than it takes.
constexpr int most_walks_to_price = 8;

/// The totals of so many windows stay in the cache, where a prefetch only takes time.
template <class T>
constexpr std::size_t most_cached_windows = 8192 / sizeof(T);

constexpr Rect nowhere{{-1, -1}, {-1, -1}};

/// Whether a window is about half free, and yet has no free square of 2 by 2 cells. Windows never
/// pay there, and on a small map there is no time to find that out.
bool is_narrow_maze(FreeCells free, int count) {
  constexpr int half = window_side * window_side / 2;
  return std::abs(count - half) <= half / 4 && !free.any_square();
}

}  // namespace

/// A total order, so that ties do not depend on the standard library's heap.
template <class T>
struct Spread<T>::Later {
  bool operator()(const Queued& a, const Queued& b) const {
    if (a.key != b.key) [[likely]]
      return a.key > b.key;
    return a.rank != b.rank ? a.rank > b.rank : a.window > b.window;
  }
};

template <class T>
Spread<T>::Spread(const Grid& grid, const Ground& ground, Totals<T> totals, Grain grain,
                  Monitor& monitor)
    : grid_(grid),
      ground_(ground),
      totals_(totals),
      grain_(grain),
      monitor_(monitor),
      size_{grid.width(), grid.height()},
      across_{(size_.width - 1) / window_pitch + 1, (size_.height - 1) / window_pitch + 1},
      windows_(search_table<Window>(monitor, std::size_t{1} * across_.width * across_.height)),
      touched_(monitor),
      queue_(monitor) {}

template <class T>
void Spread<T>::forget() {
  for (const Cell window : touched_) {
    const auto [first, last] = cells_of(window);
    // A single cell's walks may reach one step outside its window.
    const int west = std::max(first.x - 1, 0);
    for (int y = std::max(first.y - 1, 0); y <= last.y; ++y) {
      std::memset(totals_.address({west, y}), 0, (last.x - west + 1) * sizeof(T));
    }
    state_of(window) = {};
  }
  touched_.clear();
  queue_.clear();
  if (cells_) cells_->take_all([](const Entry&) {});
  arrival_.reset();
  credit_ = time_on_trust;
  trust_ = first_trust;
  by_cells_ = false;
  dashing_ = true;
  last_rank_ = std::numeric_limits<int>::max();
}

template <class T>
void Spread<T>::aim_at(const Place& to) {
  for_each_word(grid_, goal_, [&](int y, int word, Word) { goal_cells_->row(y)[word] = 0; });
  goal_ = to;
  bound_ = {nowhere};
  if (to.empty()) return;
  if (!goal_cells_) goal_cells_.emplace(size_.width, size_.height, monitor_, Touch::sparse);
  for_each_word(grid_, to, [&](int y, int word, Word bits) { goal_cells_->row(y)[word] |= bits; });
  const double step = ground_.tariff.cheapest() * units_in_one<T>(ground_.tariff) *
                      (ground_.diagonal ? share_of_diagonal_bound : 1);
  bound_ = {bounds_of(grid_, to), static_cast<T>(step),
            static_cast<T>(ground_.diagonal ? step * (std::numbers::sqrt2 - 1) : step)};
}

template <class T>
void Spread<T>::begin(const Place& from, const Place& to) {
  forget();
  aim_at(to);
  for_each_cell(grid_, from, [&](Cell cell) {
    totals_.set(cell, 0);
    note_arrival(cell, 0);
    queue_windows_of(cell, 0);
  });
}

template <class T>
bool Spread<T>::advance(T limit, std::int64_t cells) {
  limit_ = arrival_ ? std::min(limit, totals_.at(*arrival_)) : limit;
  while (cells >= 0) {
    if (should_turn()) {
      credit_ = trust_ = std::min(2 * trust_, most_trust);
      by_cells_ ? turn_to_windows() : turn_to_cells();
    }
    if (!(by_cells_ ? visit_next_cells(cells) : visit_next_window())) return true;
    if (!by_cells_) cells -= window_side * window_side;
  }
  return false;
}

template <class T>
void Spread<T>::turn_to_windows() {
  by_cells_ = false;
  cells_->take_all([&](const Entry& entry) {
    if (entry.total == totals_.at(entry.cell)) queue_windows_of(entry.cell, entry.total);
  });
}

template <class T>
void Spread<T>::queue_windows_of(Cell cell, T total) {
  // A cell on a border lies in the windows on both sides of it.
  for (int y = std::max(cell.y - 1, 0) / window_pitch; y <= cell.y / window_pitch; ++y) {
    for (int x = std::max(cell.x - 1, 0) / window_pitch; x <= cell.x / window_pitch; ++x) {
      const Inflow inflow = Inflow::at({cell.x - x * window_pitch, cell.y - y * window_pitch});
      queue_window({x, y}, total + bound_.at(cell), inflow);
    }
  }
}

template <class T>
void Spread<T>::queue_window(Cell window, T key, Inflow inflow) {
  Window& state = state_of(window);
  state.inflow.rows |= inflow.rows;
  state.inflow.columns |= inflow.columns;
  if (state.queued && state.key <= key) return;
  touch(window);
  state.key = key;
  state.queued = true;
  state.inflow.sideways = inflow.sideways;
  const int steps = manhattan(cells_of(window).first, bound_.goal.first);
  queue_.push_back({key, dashing_ ? steps : -steps, window});
  std::push_heap(queue_.begin(), queue_.end(), Later{});
}

template <class T>
bool Spread<T>::visit_next_window() {
  while (!queue_.empty() && queue_[0].key < limit_) {
    std::pop_heap(queue_.begin(), queue_.end(), Later{});
    const Queued next = queue_.pop_back();
    if (const Window& state = state_of(next.window); state.queued && state.key == next.key) {
      if (dashing_ && next.rank > std::exchange(last_rank_, next.rank)) {
        dashing_ = false;
        for (Queued& queued : queue_) queued.rank = -queued.rank;
        std::make_heap(queue_.begin(), queue_.end(), Later{});
      }
      if (!queue_.empty() && windows_.size() > most_cached_windows<T>) prefetch(queue_[0].window);
      visit_window(next.window);
      return true;
    }
  }
  return false;
}

template <class T>
void Spread<T>::prefetch(Cell window) const {
  const Rect cells = cells_of(window);
  const auto [first, last] = cells;
  for (int y = first.y; y <= last.y; ++y) {
    prefetch_line(totals_.address({first.x, y}));
    if (sizeof(T) > 4) prefetch_line(totals_.address({(first.x + last.x) / 2, y}));
    prefetch_line(totals_.address({last.x, y}));
  }
  if (ground_.tariff.uniform()) return;
  ground_.tariff.data()->visit([&](const auto* costs) {
    for (int y = cells.first.y; y <= cells.last.y; ++y) {
      prefetch_line(costs + std::size_t{1} * y * size_.width + cells.last.x);
    }
  });
}

template <class T>
bool Spread<T>::may_lower(Rect from, Rect into, Heading heading) const {
  const Rect border{{std::max(from.first.x, into.first.x), std::max(from.first.y, into.first.y)},
                    {std::min(from.last.x, into.last.x), std::min(from.last.y, into.last.y)}};
  if (const Cell ahead = moved(border.first, heading); !overlap({ahead, ahead}, into)) return false;
  const int cells = manhattan(border.first, border.last) + 1;
  const Heading along = heading.dx == 0 ? Heading{1, 0} : Heading{0, 1};
  const std::ptrdiff_t step = totals_.offset(along.dx, along.dy);
  const double units = units_in_one<T>(ground_.tariff);
  const auto cheapest = static_cast<T>(ground_.tariff.cheapest() * units);
  int priced = 0;
  const int most_aside = ground_.diagonal ? 1 : 0;
  for (int aside = -most_aside; aside <= most_aside; ++aside) {
    const Heading walk{heading.dx + aside * along.dx, heading.dy + aside * along.dy};
    const std::byte* const first = totals_.address(border.first);
    const std::ptrdiff_t across = totals_.offset(walk.dx, walk.dy);
    for (int i = std::max(-aside, 0); i < cells - std::max(aside, 0); ++i) {
      const T total = totals_.stored_at(first + i * step);
      const T best = totals_.stored_at(first + i * step + across);
      if (total + cheapest >= best) continue;
      if (++priced > most_walks_to_price) return true;
      const Cell cell = moved(border.first, along, i);
      if (can_walk(*ground_.free, cell, walk, ground_.corners) &&
          total + ground_.tariff.walk(cell, moved(cell, walk)) * units < best) {
        return true;
      }
    }
  }
  return false;
}

template <class T>
void Spread<T>::visit_window(Cell window) {
  Window& state = state_of(window);
  const Rect cells = cells_of(window);
  state.queued = false;
  const Relaxed<T> relaxed =
      relax_window(ground_, totals_, bound_, cells.first, std::exchange(state.inflow, {}));
  for (std::size_t i = 0; i < (ground_.diagonal ? 8 : 4); ++i) {
    const Cell next = moved(window, all_headings[i]);
    if (relaxed.keys[i] >= unreached<T> || next.x < 0 || next.y < 0 || next.x >= across_.width ||
        next.y >= across_.height) {
      continue;
    }
    const Window& other = state_of(next);
    if (other.visited && !other.queued && !may_lower(cells, cells_of(next), all_headings[i])) {
      continue;
    }
    queue_window(next, relaxed.keys[i], Inflow::going(all_headings[i]));
  }
  if (overlap(cells, bound_.goal)) {
    for_each_reached_in(window, [&](Cell cell, T total) { note_arrival(cell, total); });
  }
  const Times times = times_for<T>(ground_.diagonal);
  if (!std::exchange(state.visited, true)) {
    credit_ += times.for_cells(relaxed.free_cells);
    monitor_.advance(relaxed.free_cells);
    if (is_narrow_maze({*ground_.free, cells.first}, relaxed.free_cells))
      credit_ -= 2 * time_on_trust;
  }
  credit_ -= times.visit + relaxed.passes * times.pass;
  monitor_.advance(1);
}

template class Spread<std::int32_t>;
template class Spread<double>;

}  // namespace labyrinth::detail
