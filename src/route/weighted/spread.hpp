#pragma once

// Spreads totals from the start, best first. It relaxes whole windows while that pays. Where ways
// wind so much that windows need many visits and passes, it goes on cell by cell, until it comes
// out into the open again.

#include <optional>

#include "route/path.hpp"
#include "route/weighted/cell_queue.hpp"
#include "route/weighted/window.hpp"

namespace labyrinth::detail {

/// What a spread relaxes at a time. Tests hold it to one, or have its first steps go by turns.
enum class Grain { either, windows, cells, by_turns };

template <class T>
class Spread {
 public:
  /// `totals` must be zeroed. All three must outlive the spread.
  Spread(const Grid& grid, const Ground& ground, Totals<T> totals, Grain grain, Monitor& monitor);

  /// Forgets the last spread, in time proportional to it. `to` may be empty.
  void begin(const Place& from, const Place& to);
  /// Goes on until the goal's total is final, and every total up to `limit`. False if it stops
  /// short of that, after visiting about so many cells.
  bool advance(T limit = unreached<T>,
               std::int64_t cells = std::numeric_limits<std::int64_t>::max());

  [[nodiscard]] const Totals<T>& totals() const { return totals_; }
  /// The cheapest cell of the goal that has been reached.
  [[nodiscard]] std::optional<Cell> arrival() const { return arrival_; }

  /// Calls visit(cell, total) at least once for each cell reached by a finished spread.
  template <class Visit>
  void for_each_reached(Visit visit) const {
    for (const Cell window : touched_) for_each_reached_in(window, visit);
  }

 private:
  struct Window {
    T key;
    bool queued;
    bool touched;
    bool visited;
    Inflow inflow;
  };
  struct Queued {
    T key;
    /// Of equal keys, the lowest goes first.
    int rank;
    Cell window;
  };
  struct Later;
  static constexpr std::int64_t most_trust = std::int64_t{1} << 50;
  using Entry = typename CellQueue<T>::Entry;

  [[nodiscard]] static bool overlap(Rect a, Rect b) {
    return a.first.x <= b.last.x && b.first.x <= a.last.x && a.first.y <= b.last.y &&
           b.first.y <= a.last.y;
  }
  /// Of the windows that hold a cell, the last.
  [[nodiscard]] static Cell window_of(Cell cell) {
    return {static_cast<int>(static_cast<unsigned>(cell.x) / window_pitch),
            static_cast<int>(static_cast<unsigned>(cell.y) / window_pitch)};
  }
  /// A window is named by its column and row among the windows.
  [[nodiscard]] Window& state_of(Cell window) {
    return windows_[static_cast<std::size_t>(window.y) * across_.width + window.x];
  }
  [[nodiscard]] Rect cells_of(Cell window) const {
    const Cell first{window.x * window_pitch, window.y * window_pitch};
    return {first,
            {std::min(first.x + window_side, size_.width) - 1,
             std::min(first.y + window_side, size_.height) - 1}};
  }
  template <class Visit>
  void for_each_reached_in(Cell window, Visit visit) const {
    const auto [first, last] = cells_of(window);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        if (const T total = totals_.at({x, y}); total != unreached<T>) visit(Cell{x, y}, total);
      }
    }
  }

  void forget();
  void aim_at(const Place& to);
  void touch(Cell window) {
    if (!std::exchange(state_of(window).touched, true)) touched_.push_back(window);
  }
  [[gnu::always_inline]] void note_arrival(Cell cell, T total) {
    if (!overlap({cell, cell}, bound_.goal) || !goal_cells_->test(cell.x, cell.y)) [[likely]]
      return;
    if (!arrival_ || std::pair(total, cell) < std::pair(totals_.at(*arrival_), *arrival_)) {
      arrival_ = cell;
    }
    limit_ = std::min(limit_, total);
  }

  void queue_window(Cell window, T key, Inflow inflow);
  /// False only if no walk from the cells that two windows share lowers a total in the second.
  [[nodiscard]] bool may_lower(Rect from, Rect into, Heading heading) const;
  void prefetch(Cell window) const;
  void visit_window(Cell window);
  /// False when no window's key is below the limit.
  bool visit_next_window();

  /// Queues each window that holds a cell whose walks have yet to be made.
  void queue_windows_of(Cell cell, T total);

  [[nodiscard]] bool should_turn() const {
    if (grain_ == Grain::windows || grain_ == Grain::cells) {
      return by_cells_ != (grain_ == Grain::cells);
    }
    return credit_ < 0 || (by_cells_ && cells_->size() > most_queued_cells()) ||
           (grain_ == Grain::by_turns && trust_ < most_trust);
  }
  void turn_to_windows();
  /// Declines if the cells' queue would be too long.
  void turn_to_cells();
  /// With the totals, so many keep a route within 12 bytes a cell.
  [[nodiscard]] std::size_t most_queued_cells() const {
    return std::max<std::size_t>(1024, std::size_t{1} * size_.width * size_.height / 128);
  }
  /// Makes the walks from run[0], and from the cells that follow it along a corridor. Those that
  /// it lowers go in `run`, of which the first few are expanded in that order and the rest queued.
  template <class AnyWalks>
  void expand(const AnyWalks& walks, Entry* run);
  /// Goes on until it should turn, or has used up `cells`. False when no key is below the limit.
  bool visit_next_cells(std::int64_t& cells);

  const Grid& grid_;
  const Ground& ground_;
  Totals<T> totals_;
  Grain grain_;
  Monitor& monitor_;
  Size size_;
  /// How many windows there are.
  Size across_;

  Place goal_;
  std::optional<Bitmap> goal_cells_;
  Bound<T> bound_;
  std::optional<Cell> arrival_;
  /// No key from here up matters.
  T limit_{};

  Buffer<Window> windows_;
  List<Cell> touched_;
  List<Queued> queue_;
  /// Ties head for the goal until the search first has to turn back. They then go to the windows
  /// farthest from it, which keeps the front even and saves visits.
  bool dashing_ = true;
  int last_rank_ = 0;
  /// The time that this grain has been trusted with, or has saved beside the other.
  std::int64_t credit_ = 0;
  /// It doubles at every turn, so that turning to and fro takes little of the time.
  std::int64_t trust_ = 0;
  bool by_cells_ = false;
  std::optional<CellQueue<T>> cells_;
};

extern template class Spread<std::int32_t>;
extern template class Spread<double>;

}  // namespace labyrinth::detail
