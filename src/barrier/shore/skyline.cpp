#include "barrier/shore/skyline.hpp"

#include <algorithm>
#include <bit>

#include "grid/kernels.hpp"
#include "labyrinth/grid.hpp"

namespace labyrinth::detail {

Skyline::Skyline(ColouredShore& shore, const Bitmap& free, const Bitmap* buildable,
                 Monitor& monitor)
    : shore_(&shore),
      is_all_buildable_(buildable == nullptr),
      ground_(is_all_buildable_ ? free : *buildable, monitor),
      monitor_(&monitor),
      words_(monitor.buffer<Columns>(std::max(ground_.count(0), ground_.count(1)), Touch::sparse)) {
}

void Skyline::restart(Axis axis) {
  axis_ = axis;
  ++sweep_;
}

Word Skyline::within(int word, std::size_t what, int distance) {
  const Columns& columns = at(word);
  if (columns.nearest_of_all[what] < line_ - distance) return 0;
  return pack_at_least(columns.nearest[what], line_ - distance) & patch_points;
}

void Skyline::update(int word) {
  Columns& columns = words_[word];
  if (columns.sweep != sweep_) {
    constexpr int nowhere = -2 * max_side;
    columns.nearest_of_all = {nowhere, nowhere, 0};
    for (std::size_t what = 0; what < 3; ++what) {
      columns.nearest[what].fill(columns.nearest_of_all[what]);
    }
    columns.sweep = sweep_;
    columns.line = 0;
  }
  const int highest = std::max(columns.line, line_ - reach_);
  columns.line = line_;
  monitor_->advance(line_ - highest + 1);
  read_obstacles(word, highest);
  read_marks(word, highest);
}

const Plot& Skyline::ground(Coordinates index) {
  const Plot* const made = is_all_buildable_ ? shore_->patches.find(index) : nullptr;
  return made != nullptr ? *made : ground_[index];
}

void Skyline::read_obstacles(int word, int highest) {
  Columns& columns = words_[word];
  std::array<std::int32_t, 64>& nearest = columns.nearest[obstacle];
  int& nearest_of_all = columns.nearest_of_all[obstacle];
  const int own_band = line_ / patch_side;
  columns.shut = ~ground(oriented(axis_, word, own_band)).cells[axis_][line_ % patch_side] >> 1;
  if (columns.shut != 0) nearest_of_all = line_;

  Word unseen = patch_points & ~columns.shut;
  for (int band = own_band; band >= highest / patch_side && unseen != 0; --band) {
    const Plot& plot = ground(oriented(axis_, word, band));
    if (plot.is_open) continue;
    const int top = patch_side * band;
    for (int line = std::min(line_, top + patch_side) - 1; line >= std::max(highest, top); --line) {
      const Word seen = ~plot.cells[axis_][line - top] >> 1 & unseen;
      if (seen == 0) continue;
      nearest_of_all = std::max(nearest_of_all, line);
      for_each_bit(seen, [&](int bit) { nearest[bit] = line; });
      unseen &= ~seen;
    }
  }
  for (const Coordinates& end : shore_->ends) {
    if (end[axis_] / patch_side != word || end[1 - axis_] >= line_) continue;
    std::int32_t& line = nearest[end[axis_] % patch_side];
    line = std::max(line, end[1 - axis_] + 1);
    nearest_of_all = std::max(nearest_of_all, line);
  }
}

void Skyline::read_marks(int word, int highest) {
  Columns& columns = words_[word];
  for (int band = highest / patch_side; band <= line_ / patch_side; ++band) {
    const MarkedPatch* const patch = shore_->patches.find(oriented(axis_, word, band));
    if (patch == nullptr || !patch->is_marked) continue;
    const int top = patch_side * band;
    const Word wanted =
        all_bits << std::max(highest - top, 0) & all_bits >> std::max(63 - (line_ - top), 0);
    for (const std::size_t colour : {0, 1}) {
      Word unseen = patch_points;
      for (Word lines = patch->marked_lines[colour] & wanted; lines != 0;) {
        const int i = 63 - std::countl_zero(lines);
        lines ^= Word{1} << i;
        const Word seen = patch->marks[axis_][colour][i] & unseen;
        columns.nearest_of_all[colour] = std::max(columns.nearest_of_all[colour], top + i);
        for_each_bit(seen, [&](int bit) { columns.nearest[colour][bit] = top + i; });
        unseen &= ~seen;
      }
    }
  }
}

}  // namespace labyrinth::detail
