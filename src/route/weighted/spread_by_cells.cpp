// The part of a Spread that goes cell by cell, where ways wind too much for windows.

#include "route/weighted/spread.hpp"
#include "route/weighted/walks.hpp"

namespace labyrinth::detail {
namespace {

/// Along a corridor, so many cells are expanded without the queue. The limit bounds the work that
/// is lost when a cheaper way comes later.
constexpr int most_cells_in_a_run = 32;
constexpr int most_ways_in_a_corridor(bool diagonal) { return diagonal ? 4 : 2; }
/// Besides those, a run follows so many cells that have only one way on.
constexpr int most_cells_followed = 96;
/// In nanoseconds, beside a window. It is about a quarter of the truth, since corridors gain time
/// that is not counted.
constexpr int time_lost_on_an_open_cell = 15;

}  // namespace

template <class T>
void Spread<T>::turn_to_cells() {
  // A walk that has yet to be made begins on a line that is new to a queued window.
  const auto for_each_new_cell = [&](auto visit) {
    for (const Queued& queued : queue_) {
      const Window& state = state_of(queued.window);
      if (!state.queued || state.key != queued.key) continue;
      const Cell corner = cells_of(queued.window).first;
      for_each_reached_in(queued.window, [&](Cell cell, T total) {
        if (state.inflow.covers({cell.x - corner.x, cell.y - corner.y})) visit(cell, total);
      });
    }
  };
  std::size_t count = 0;
  for_each_new_cell([&](Cell, T) { ++count; });
  if (grain_ == Grain::either && count > most_queued_cells()) return;
  by_cells_ = true;
  if (!cells_)
    cells_.emplace(ground_.tariff.cheapest() * units_in_one<T>(ground_.tariff), monitor_);
  for_each_new_cell(
      [&](Cell cell, T total) { cells_->push(total + bound_.at(cell), {total, cell, 0}); });
  while (!queue_.empty()) {
    Window& state = state_of(queue_.pop_back().window);
    state.queued = false;
    state.inflow = {};
  }
}

template <class T>
template <class AnyWalks>
void Spread<T>::expand(const AnyWalks& walks, Entry* const run) {
  const bool aimed = !goal_.empty();
  const int most_ways = most_ways_in_a_corridor(ground_.diagonal);
  Entry* next = run;
  Entry* end = next + 1;
  int followed = 0;
  for (bool narrow = true; narrow && next != end && next != &run[most_cells_in_a_run];) {
    auto [total, cell, back] = *next++;
    auto here = walks.at(cell);
    if (Totals<T>::stored_at(here.total) != total) continue;
    unsigned left = 0;
    for (;; ++followed) {
      if (aimed) note_arrival(here.cell, total);
      touch(window_of(here.cell));
      walks.prefetch_around(here);
      left = walks.open(here) & ~back;
      if (left == 0 || (left & (left - 1)) != 0 || followed == most_cells_followed) break;
      const int walk = std::countr_zero(std::exchange(left, 0));
      const auto there = walks.after(here, walk);
      total += walks.price(here, there, walk);
      if (total >= Totals<T>::stored_at(there.total)) break;
      Totals<T>::store(there.total, total);
      here = there;
      back = walks.back(walk);
    }
    int ways = 0;
    for (; left != 0; left &= left - 1, ++ways) {
      const int walk = std::countr_zero(left);
      const auto there = walks.after(here, walk);
      const T offer = total + walks.price(here, there, walk);
      const T best = Totals<T>::stored_at(there.total);
      Totals<T>::store(there.total, std::min(offer, best));
      // Copying a whole entry would have to wait for its parts.
      end->total = offer;
      end->back = walks.back(walk);
      end->cell = there.cell;
      end += offer < best ? 1 : 0;
    }
    narrow = ways <= most_ways;
    if (!narrow) credit_ -= time_lost_on_an_open_cell;
  }
  monitor_.advance(next - run + followed);
  for (; next != end; ++next) {
    cells_->push(aimed ? next->total + bound_.at(next->cell) : next->total, *next);
  }
}

template <class T>
bool Spread<T>::visit_next_cells(std::int64_t& cells) {
  std::array<Entry, most_cells_in_a_run * 8> run;
  return with_walks(ground_, totals_, [&](const auto& walks) {
    const auto visit = [&](const Entry& entry) {
      run[0] = entry;
      expand(walks, run.data());
    };
    do {
      const std::int64_t work_before = monitor_.work_done();
      if (!cells_->take_turn(limit_, visit)) return false;
      cells -= monitor_.work_done() - work_before;
    } while (cells >= 0 && !should_turn());
    return true;
  });
}

template void Spread<std::int32_t>::turn_to_cells();
template void Spread<double>::turn_to_cells();
template bool Spread<std::int32_t>::visit_next_cells(std::int64_t&);
template bool Spread<double>::visit_next_cells(std::int64_t&);

}  // namespace labyrinth::detail
