#include "route/weighted/spread.hpp"

#include <numbers>

namespace labyrinth::detail {
namespace {

/// What a pass over a window takes, in cells relaxed singly, and a visit's other work in passes.
template <class T>
constexpr int cells_for_a_pass = std::is_integral_v<T> ? 3 : 5;
constexpr int passes_for_a_visit = 4;
/// Windows get this much work on trust, since the first few do the most for the least.
constexpr std::int64_t cells_on_trust = 3000;

/// A bucket is wide enough for the ring to hold a few of the dearest walks, unless a few very dear
/// cells would then crowd all others into one bucket.
constexpr double dearest_walks_in_ring = 4;
constexpr double most_cheapest_walks_in_bucket = 64;

/// Sums of diagonals that should tie differ by rounding. Raising the bound by more than that, yet
/// by far less than the promised accuracy, breaks such ties towards the goal.
constexpr double tie_breaker = 1 + 0x1p-40;

constexpr Rect nowhere{{-1, -1}, {-1, -1}};

bool overlap(Rect a, Rect b) {
  return a.first.x <= b.last.x && b.first.x <= a.last.x && a.first.y <= b.last.y &&
         b.first.y <= a.last.y;
}

/// Bit i says whether a walk from a free cell in all_headings[i] is allowed.
template <bool diagonal>
unsigned open_headings(const Bitmap& free, Cell cell, Corners corners) {
  const auto is_free = [&](int dx, int dy) -> unsigned {
    return free.test(cell.x + dx, cell.y + dy);
  };
  const unsigned sides = is_free(1, 0) | is_free(-1, 0) << 1;
  const unsigned south = is_free(0, 1);
  const unsigned north = is_free(0, -1);
  const unsigned straight = sides | south << 2 | north << 3;
  if constexpr (!diagonal) return straight;
  unsigned ends = is_free(1, 1) | is_free(-1, 1) << 1 | is_free(1, -1) << 2 | is_free(-1, -1) << 3;
  const unsigned beside = sides | sides << 2;
  const unsigned ahead = south * 3 | north * 12;
  if (corners == Corners::avoid) ends &= beside & ahead;
  if (corners == Corners::cut) ends &= beside | ahead;
  return straight | ends << 4;
}

}  // namespace

/// A total order, so that ties do not depend on the standard library's heap.
template <class T>
struct Spread<T>::Later {
  bool operator()(const Queued& a, const Queued& b) const {
    if (a.key != b.key) return a.key > b.key;
    return a.steps_to_goal != b.steps_to_goal ? a.steps_to_goal > b.steps_to_goal
                                              : a.window > b.window;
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
    for (int y = first.y; y <= last.y; ++y) {
      std::memset(totals_.address({first.x, y}), 0, (last.x - first.x + 1) * sizeof(T));
    }
    state_of(window) = {};
  }
  touched_.clear();
  queue_.clear();
  if (cells_) cells_->clear();
  arrival_.reset();
  credit_ = cells_on_trust;
  by_cells_ = false;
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
                      (ground_.diagonal ? tie_breaker : 1);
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
    // A cell on a border lies in the windows on both sides of it.
    for (int y = std::max(cell.y - 1, 0) / window_pitch; y <= cell.y / window_pitch; ++y) {
      for (int x = std::max(cell.x - 1, 0) / window_pitch; x <= cell.x / window_pitch; ++x) {
        queue_window({x, y}, bound_.at(cell), false);
      }
    }
  });
}

template <class T>
inline void Spread<T>::touch(Cell window) {
  if (!std::exchange(state_of(window).touched, true)) touched_.push_back(window);
}

template <class T>
inline void Spread<T>::note_arrival(Cell cell, T total) {
  if (!overlap({cell, cell}, bound_.goal) || !goal_cells_->test(cell.x, cell.y)) return;
  if (!arrival_ || std::pair(total, cell) < std::pair(totals_.at(*arrival_), *arrival_)) {
    arrival_ = cell;
  }
  limit_ = std::min(limit_, total);
}

template <class T>
bool Spread<T>::advance(T limit, std::int64_t cells) {
  limit_ = arrival_ ? std::min(limit, totals_.at(*arrival_)) : limit;
  for (; !by_cells_; cells -= window_side * window_side) {
    if (cells < 0) return false;
    if (grain_ == Grain::cells || (grain_ == Grain::either && credit_ < 0)) {
      turn_to_cells();
    } else if (!visit_next_window()) {
      return true;
    }
  }
  const auto go_on = [&](const auto* costs) {
    if constexpr (std::is_floating_point_v<T>) {
      if (ground_.diagonal) return advance_by_cells<true>(costs, cells);
    }
    return advance_by_cells<false>(costs, cells);
  };
  static constexpr std::uint8_t one = 1;
  return ground_.tariff.uniform() ? go_on(&one) : ground_.tariff.data()->visit(go_on);
}

template <class T>
void Spread<T>::queue_window(Cell window, T key, bool sideways) {
  if (window.x < 0 || window.y < 0 || window.x >= across_.width || window.y >= across_.height) {
    return;
  }
  Window& state = state_of(window);
  if (state.queued && state.key <= key) return;
  touch(window);
  state.key = key;
  state.queued = true;
  state.sideways = sideways;
  queue_.push_back({key, manhattan(cells_of(window).first, bound_.goal.first), window});
  std::push_heap(queue_.begin(), queue_.end(), Later{});
}

template <class T>
bool Spread<T>::visit_next_window() {
  while (!queue_.empty() && queue_[0].key < limit_) {
    std::pop_heap(queue_.begin(), queue_.end(), Later{});
    const Queued next = queue_.pop_back();
    if (const Window& state = state_of(next.window); state.queued && state.key == next.key) {
      visit_window(next.window);
      return true;
    }
  }
  return false;
}

template <class T>
void Spread<T>::visit_window(Cell window) {
  Window& state = state_of(window);
  const Rect cells = cells_of(window);
  state.queued = false;
  const Relaxed<T> relaxed = relax_window(ground_, totals_, bound_, cells.first, state.sideways);
  for (std::size_t i = 0; i < (ground_.diagonal ? 8 : 4); ++i) {
    if (relaxed.keys[i] < unreached<T>) {
      queue_window(moved(window, all_headings[i]), relaxed.keys[i], all_headings[i].dy == 0);
    }
  }
  if (overlap(cells, bound_.goal)) {
    for_each_reached_in(window, window_side,
                        [&](Cell cell, T total) { note_arrival(cell, total); });
  }
  if (!std::exchange(state.visited, true)) {
    credit_ += relaxed.free_cells;
    monitor_.advance(relaxed.free_cells);
  }
  credit_ -= (passes_for_a_visit + relaxed.passes) * cells_for_a_pass<T>;
  monitor_.advance(1);
}

template <class T>
void Spread<T>::turn_to_cells() {
  by_cells_ = true;
  if (!cells_) {
    const Tariff& tariff = ground_.tariff;
    const double width =
        std::clamp(tariff.dearest() * dearest_walks_in_ring / CellQueue<T>::buckets,
                   tariff.cheapest(), tariff.cheapest() * most_cheapest_walks_in_bucket);
    cells_.emplace(width * units_in_one<T>(tariff), monitor_);
  }
  // Only a queued window can hold a walk that has yet to be relaxed.
  for (const Queued& queued : queue_) {
    if (!std::exchange(state_of(queued.window).queued, false)) continue;
    for_each_reached_in(queued.window, window_side, [&](Cell cell, T total) {
      cells_->push(total + bound_.at(cell), {total, cell});
    });
  }
}

template <class T>
template <bool diagonal, class Number>
bool Spread<T>::advance_by_cells(const Number* costs, std::int64_t cells) {
  const Tariff& tariff = ground_.tariff;
  const auto leaving = static_cast<T>(tariff.leaving() * units_in_one<T>(tariff));
  const auto entering = static_cast<T>(tariff.entering() * units_in_one<T>(tariff));
  // Without costs, every cell reads the one number.
  const std::size_t x_step = tariff.uniform() ? 0 : 1;
  const std::size_t y_step = x_step * size_.width;
  const auto cost_of = [=](Cell at) {
    return static_cast<T>(costs[at.y * y_step + at.x * x_step]);
  };
  const Totals<T> totals = totals_;
  const Bitmap& free = *ground_.free;
  const Corners corners = ground_.corners;
  const bool aimed = !goal_.empty();
  CellQueue<T>& queue = *cells_;
  std::int64_t done = 0;

  const auto expand = [&](const Entry& entry) {
    if (totals.at(entry.cell) != entry.total) return;
    ++done;
    const T to_leave = leaving * cost_of(entry.cell);
    for_each_bit(open_headings<diagonal>(free, entry.cell, corners), [&](int i) {
      const Cell next = moved(entry.cell, all_headings[i]);
      T price = to_leave + entering * cost_of(next);
      if constexpr (diagonal) price *= i < 4 ? 1 : std::numbers::sqrt2;
      const T total = entry.total + price;
      if (total >= totals.at(next)) return;
      totals.set(next, total);
      touch({next.x / window_pitch, next.y / window_pitch});
      if (aimed) note_arrival(next, total);
      queue.push(aimed ? total + bound_.at(next) : total, {total, next});
    });
    if (done % 1024 == 0) monitor_.advance(1024);
  };
  while (queue.take_turn(limit_, expand)) {
    if (done > cells) return false;
  }
  return true;
}

template class Spread<std::int32_t>;
template class Spread<double>;

}  // namespace labyrinth::detail
