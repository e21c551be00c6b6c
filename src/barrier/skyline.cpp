#include "barrier/skyline.hpp"

#include <algorithm>

#include "labyrinth/grid.hpp"

namespace labyrinth::detail {

Skyline::Skyline(ColouredShore& shore, Patches<Patch>* buildable, Monitor& monitor)
    : shore_(&shore),
      buildable_(buildable),
      monitor_(&monitor),
      nearest_(monitor.buffer<Nearest>(
          patch_side * std::max(shore.patches.count(0), shore.patches.count(1)), Touch::sparse)) {}

void Skyline::restart(Axis axis) {
  axis_ = axis;
  read_to_.assign(shore_->patches.count(axis), -1);
}

void Skyline::update(int word) {
  if (read_to_[word] == line_) return;
  Nearest* const columns = &nearest_[patch_side * word];
  constexpr int nowhere = -2 * max_side;
  if (read_to_[word] < 0) std::fill_n(columns, patch_side, Nearest{nowhere, nowhere, 0});
  const int highest = std::max(read_to_[word] + 1, line_ - reach_);
  read_to_[word] = line_;
  monitor_->advance(line_ - highest + 1);

  std::array<Word, 3> unseen{patch_points, patch_points, patch_points};
  const auto see = [&](std::size_t what, Word bits, int line) {
    for_each_bit(bits & unseen[what], [&](int bit) { columns[bit][what] = line; });
    unseen[what] &= ~bits;
  };
  for (int band = line_ / patch_side; band >= highest / patch_side; --band) {
    const Coordinates index = oriented(axis_, word, band);
    const MarkedPatch& patch = shore_->patches[index];
    const auto& ground = buildable_ != nullptr ? (*buildable_)[index].cells : patch.cells;
    const int top = patch_side * band;
    const int first = std::min(line_ - top, patch_side - 1);
    const int last = std::max(highest - top, 0);
    for (int i = first; i >= last; --i) see(obstacle, ~ground[axis_][i] >> 1, top + i);
    for (int i = first; i >= last && patch.is_marked; --i) {
      see(0, patch.marks[axis_][i][0], top + i);
      see(1, patch.marks[axis_][i][1], top + i);
    }
  }
  for (const Coordinates& end : shore_->ends) {
    if (end[axis_] / patch_side != word || end[1 - axis_] >= line_) continue;
    int& line = nearest_[end[axis_]][obstacle];
    line = std::max(line, end[1 - axis_] + 1);
  }
}

}  // namespace labyrinth::detail
