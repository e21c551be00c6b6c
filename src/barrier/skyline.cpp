#include "barrier/skyline.hpp"

#include <algorithm>

#include "labyrinth/grid.hpp"

namespace labyrinth::detail {

Skyline::Skyline(ColouredShore& shore, Patches<Plot>* buildable, Monitor& monitor)
    : shore_(&shore),
      buildable_(buildable),
      monitor_(&monitor),
      nearest_(monitor.buffer<Nearest>(
          patch_side * std::max(shore.patches.count(0), shore.patches.count(1)), Touch::sparse)) {}

void Skyline::restart(Axis axis) {
  axis_ = axis;
  words_.assign(shore_->patches.count(axis), {});
}

void Skyline::update(int word) {
  Summary& summary = words_[word];
  if (summary.read_to == line_) return;
  Nearest* const columns = &nearest_[patch_side * word];
  constexpr int nowhere = -2 * max_side;
  if (summary.read_to < 0) {
    summary.nearest = {nowhere, nowhere, 0};
    std::fill_n(columns, patch_side, summary.nearest);
  }
  const int highest = std::max(summary.read_to + 1, line_ - reach_);
  summary.read_to = line_;
  monitor_->advance(line_ - highest + 1);

  std::array<Word, 3> unseen{patch_points, patch_points, patch_points};
  const auto see = [&](std::size_t what, Word bits, int line) {
    if ((bits & unseen[what]) == 0) return;
    summary.nearest[what] = std::max(summary.nearest[what], line);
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
      see(0, patch.marks[axis_][0][i], top + i);
      see(1, patch.marks[axis_][1][i], top + i);
    }
  }
  for (const Coordinates& end : shore_->ends) {
    if (end[axis_] / patch_side != word || end[1 - axis_] >= line_) continue;
    int& line = nearest_[end[axis_]][obstacle];
    line = std::max(line, end[1 - axis_] + 1);
    summary.nearest[obstacle] = std::max(summary.nearest[obstacle], line);
  }
}

}  // namespace labyrinth::detail
