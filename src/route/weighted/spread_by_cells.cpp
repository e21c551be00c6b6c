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

}  // namespace

template <class T>
void Spread<T>::turn_to_cells() {
  by_cells_ = true;
  if (!cells_)
    cells_.emplace(ground_.tariff.cheapest() * units_in_one<T>(ground_.tariff), monitor_);
  // Only a queued window can hold a walk that has yet to be relaxed.
  for (const Queued& queued : queue_) {
    if (!std::exchange(state_of(queued.window).queued, false)) continue;
    for_each_reached_in(queued.window, [&](Cell cell, T total) {
      cells_->push(total + bound_.at(cell), {total, cell, 0});
    });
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
  }
  monitor_.advance(next - run + followed);
  for (; next != end; ++next) {
    cells_->push(aimed ? next->total + bound_.at(next->cell) : next->total, *next);
  }
}

template <class T>
bool Spread<T>::advance_by_cells(std::int64_t cells) {
  const std::int64_t work_before = monitor_.work_done();
  std::array<Entry, most_cells_in_a_run * 8> run;
  return with_walks(ground_, totals_, [&](const auto& walks) {
    const auto visit = [&](const Entry& entry) {
      run[0] = entry;
      expand(walks, run.data());
    };
    while (cells_->take_turn(limit_, visit)) {
      if (monitor_.work_done() - work_before > cells) return false;
    }
    return true;
  });
}

template void Spread<std::int32_t>::turn_to_cells();
template void Spread<double>::turn_to_cells();
template bool Spread<std::int32_t>::advance_by_cells(std::int64_t);
template bool Spread<double>::advance_by_cells(std::int64_t);

}  // namespace labyrinth::detail
