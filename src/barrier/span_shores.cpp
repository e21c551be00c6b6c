// The smallest separating square for ends of one piece each. Such a square joins points of
// different colours on one shore, and as it cannot be shrunk, they lie on opposite sides of it.
// So sweep the lines along each axis. Wherever the shore is a floor, look up through the skyline
// for a point of the other colour, and for room to stand a square between the two.

#include <algorithm>
#include <functional>
#include <numeric>

#include "barrier/skyline.hpp"
#include "barrier/square.hpp"

namespace labyrinth::detail {
namespace {

class Sweep {
 public:
  Sweep(ColouredShore& shore, Patches<Plot>* buildable, int largest_side, Monitor& monitor)
      : shore_(&shore),
        monitor_(&monitor),
        skyline_(shore, buildable, monitor),
        largest_side_(largest_side) {}

  [[nodiscard]] const std::optional<Square>& best() const noexcept { return best_; }

  void run(Axis axis) {
    axis_ = axis;
    skyline_.restart(axis);
    std::vector<Coordinates>& visited = shore_->visited;
    for (const Coordinates index : visited) note_colours(shore_->patches[index]);
    const auto band_of = [&](Coordinates index) { return index[1 - axis]; };
    std::ranges::sort(visited, {}, [&](Coordinates i) { return std::pair(band_of(i), i[axis]); });
    for (auto first = visited.begin(), end = first; first != visited.end(); first = end) {
      end = std::ranges::upper_bound(visited, band_of(*first), {}, band_of);
      sweep_band({first, end});
    }
  }

 private:
  /// A patch of the band, and its lines on which the shore is a floor.
  struct Floors {
    const MarkedPatch* patch;
    int word;
    Word lines;
  };

  /// A stretch of the line with some least headroom, from one point to another.
  struct Window {
    int first;
    int last;
  };

  [[nodiscard]] Word floor_points(const MarkedPatch& patch, int local_line) const {
    const Word cells = patch.cells[axis_][local_line] & ~patch.cells[axis_][local_line + 1];
    const std::array marks{patch.marks[axis_][0][local_line], patch.marks[axis_][1][local_line]};
    return (cells | cells >> 1) & (marks[0] | marks[1]) & patch_points;
  }

  void note_colours(MarkedPatch& patch) const {
    const auto has = [&](std::size_t colour) {
      const std::array<Word, 64>& marks = patch.marks[axis_][colour];
      return std::accumulate(marks.begin(), marks.end(), Word{0}, std::bit_or{}) != 0;
    };
    patch.colours = (has(0) ? 1 : 0) + (has(1) ? 2 : 0);
  }

  /// Whether a square of up to a patch's side could join two colours, from a floor in this patch.
  [[nodiscard]] bool is_near_both_colours(int word, int band) const {
    for (const Coordinates& end : shore_->ends) {
      const bool ray_is_near = std::abs(end[axis_] / patch_side - word) <= 1;
      if (ray_is_near && end[1 - axis_] >= patch_side * band) return true;
    }
    unsigned colours = 0;
    for (int i = 0; i < 6; ++i) {
      const MarkedPatch* patch =
          shore_->patches.find(oriented(axis_, word - 1 + i % 3, band - i / 3));
      if (patch != nullptr && patch->is_marked) colours |= patch->colours;
    }
    return colours == 3;
  }

  /// The lines of a patch with a floor on which a useful square might stand.
  Word floor_lines(Coordinates index) {
    const MarkedPatch& patch = shore_->patches[index];
    const int word = index[axis_];
    const int band = index[1 - axis_];
    Word lines = 0;
    if (is_near_both_colours(word, band)) {
      for (int i = 0; i < patch_side; ++i) lines |= Word{floor_points(patch, i) != 0} << i;
      return lines;
    }
    if (band == 0 || useful_side(patch_side * word) <= patch_side) return 0;

    // Only a square taller than a patch can reach the other colour.
    const auto& above = shore_->patches[oriented(axis_, word, band - 1)].cells[axis_];
    std::array<Word, patch_side> clear_above;
    clear_above.back() = all_bits;
    for (int i = patch_side - 1; i > 0; --i) clear_above[i - 1] = clear_above[i] & above[i];
    Word clear = all_bits;
    for (int i = 0; i < patch_side && (clear &= patch.cells[axis_][i]) != 0; ++i) {
      const Word tall = clear & clear_above[i];
      lines |= Word{((tall | tall >> 1) & floor_points(patch, i)) != 0} << i;
    }
    return lines;
  }

  void sweep_band(std::span<const Coordinates> indices) {
    const int top = patch_side * indices.front()[1 - axis_];
    line_ = top;
    band_.clear();
    Word lines = 0;
    for (const Coordinates index : indices) {
      if (useful_side(patch_side * index[axis_]) == 0) break;
      const Floors floors{&shore_->patches[index], index[axis_], floor_lines(index)};
      if (floors.lines != 0) band_.push_back(floors);
      lines |= floors.lines;
    }
    for_each_bit(lines, [&](int i) {
      line_ = top + i;
      for (const Floors& floors : band_) {
        if ((floors.lines >> i & 1) != 0) try_floors(*floors.patch, i, floors.word);
      }
    });
    monitor_->advance(patch_side * std::ssize(indices));
  }

  /// The largest side that could beat the best so far, for a floor that starts at `offset`.
  [[nodiscard]] int useful_side(int offset) const {
    if (!best_) return largest_side_;
    const int least_x = (axis_ == 0 ? offset : line_) - best_->side;
    return least_x <= best_->at.x ? best_->side : best_->side - 1;
  }

  void try_floors(const MarkedPatch& patch, int local_line, int word) {
    const int side = useful_side(patch_side * word);
    if (side == 0) return;
    const std::array marks{patch.marks[axis_][0][local_line], patch.marks[axis_][1][local_line]};
    const Word swapped = (marks[0] | marks[1]) & shore_->past_rays(axis_, line_, word);
    for (const std::size_t colour : {0, 1}) {
      Word points = (marks[colour] ^ swapped) & floor_points(patch, local_line);
      if (points == 0 || !may_face_other_colour(points, word, colour, side)) continue;
      while (points != 0) {
        const int first = std::countr_zero(points);
        const int count = std::countr_one(points >> first);
        points &= all_bits << (first + count);
        try_floor(patch_side * word + first, patch_side * word + first + count - 1, 1 - colour);
      }
    }
  }

  /// A quick look upwards from many points at once. False if every one meets a wall, or passes
  /// `side`, before the other colour comes near.
  bool may_face_other_colour(Word points, int word, std::size_t colour, int side) {
    std::array<Word, 3> swapped{};
    for (int i = 0; i < 3; ++i) swapped[i] = shore_->past_rays(axis_, line_, word + i - 1);
    const int room_before = std::countr_zero(points);
    const int room_after = std::countl_zero(points) - 1;
    const int highest = std::max(line_ - std::min(side, patch_side), 0);

    Word open = points | points << 1;
    Word seen = 0;
    for (int line = line_; line > highest;) {
      const int band = (line - 1) / patch_side;
      const int top = patch_side * band;
      const int stop = std::max(highest, top);
      const std::array<Word, 64>& cells = shore_->patches[oriented(axis_, word, band)].cells[axis_];
      int reached = line;
      while (reached > stop && (open &= cells[reached - top]) != 0) --reached;

      // The reach sideways is known only at the top, so take the most that it can be.
      const int height = open == 0 ? line_ - reached : line_ - highest;
      const std::array<Word, 3> near{height > room_before ? patch_points : 0, patch_points,
                                     height > room_after ? patch_points : 0};
      for (int i = 0; i < 3; ++i) {
        const MarkedPatch* patch = shore_->patches.find(oriented(axis_, word + i - 1, band));
        if (near[i] == 0 || patch == nullptr || !patch->is_marked) continue;
        std::array<Word, 2> marks{};
        for (int at = reached - top; at < line - top; ++at) {
          marks[0] |= patch->marks[axis_][0][at];
          marks[1] |= patch->marks[axis_][1][at];
        }
        seen |= ((marks[1 - colour] & ~swapped[i]) | (marks[colour] & swapped[i])) & near[i];
      }
      if (open == 0) return seen != 0;
      line = stop;
    }
    return seen != 0 || side > patch_side;
  }

  /// Tries the squares that stand on some point from `first` to `last`.
  void try_floor(int first, int last, std::size_t wanted) {
    skyline_.stand_at(line_, first, best_ ? best_->side : largest_side_);
    const int largest = useful_side(first);
    wanted_ = wanted;
    for (const std::size_t i : {0, 1}) {
      rays_[i] = line_ <= shore_->ends[i][1 - axis_] ? shore_->ends[i][axis_] : max_side;
    }
    Window window{-1, -1};
    int tried = 0;
    for (int point = first; point <= last; ++point) {
      const int side = std::max(distance_to_wanted(point), 1);
      if (side > largest || (point < window.last && side >= tried)) continue;
      window = {point, point};
      tried = side;
      try_square(window, point, point, side);
    }
    try_beyond(first, -1, largest);
    try_beyond(last, 1, largest);
  }

  /// Tries the squares that stand on `corner` and touch a point past it. One that is no smaller
  /// than a nearer one can do no better.
  void try_beyond(int corner, int step, int largest) {
    Window window{corner, corner};
    for (int point = corner + step, distance = 1; distance <= largest && point >= 0;) {
      // Rightwards, the cell before each point has been passed already.
      if (step > 0) largest = std::min(largest, skyline_.headroom(point - 1));
      if (distance > largest) break;
      const int in_word = point % patch_side;
      const int count = step > 0 ? patch_side - in_word : in_word + 1;
      if (count == patch_side && !word_has_wanted(point, largest)) {
        largest = std::min(largest, skyline_.least_headroom(point));
        point += step * count;
        distance += count;
        continue;
      }
      for (const int end = distance + count; distance < end; ++distance, point += step) {
        largest = std::min(largest, skyline_.headroom(step > 0 ? point - 1 : point));
        if (distance > largest) break;
        const int side = std::max(distance_to_wanted(point), distance);
        if (side > largest) continue;
        largest = side - 1;
        try_square(window, corner, std::max(point, corner), side);
      }
      monitor_->advance(count);
    }
  }

  bool word_has_wanted(int point, int reach) {
    const Word swapped = shore_->past_rays(axis_, line_, point / patch_side) & patch_points;
    return (swapped != patch_points && skyline_.least_distance_to_mark(point, wanted_) <= reach) ||
           (swapped != 0 && skyline_.least_distance_to_mark(point, 1 - wanted_) <= reach);
  }

  /// Widens `window` round `floor`, and offers the first square in it that reaches `last`.
  void try_square(Window& window, int floor, int last, int side) {
    while (window.first > floor - side && skyline_.headroom(window.first - 1) >= side) {
      --window.first;
    }
    while (window.last < floor + side && skyline_.headroom(window.last) >= side) ++window.last;
    if (window.last - window.first < side) return;
    const auto [x, y] = oriented(axis_, std::max(window.first, last - side), line_ - side);
    const Square square{side, {x, y}};
    if (!best_ || square < *best_) best_ = square;
  }

  int distance_to_wanted(int point) {
    const bool is_swapped = (point > rays_[0]) != (point > rays_[1]);
    return skyline_.distance_to_mark(point, wanted_ ^ std::size_t{is_swapped});
  }

  ColouredShore* shore_;
  Monitor* monitor_;
  Skyline skyline_;
  int largest_side_;
  std::optional<Square> best_;
  std::vector<Floors> band_;
  Axis axis_ = 0;
  int line_ = 0;
  std::size_t wanted_ = 0;
  /// Where each end's ray crosses the line.
  std::array<int, 2> rays_{};
};

}  // namespace

SquareAnswer span_shores(const Bitmap& free, const Bitmap* buildable, Cell from, Cell to,
                         Monitor& monitor) {
  ColouredShore shore(free, from, to, monitor);
  std::optional<Patches<Plot>> ground;
  if (buildable != nullptr) ground.emplace(*buildable, monitor);
  Sweep sweep(shore, ground ? &*ground : nullptr, std::min(free.width(), free.height()), monitor);

  const bool connected = shore.study_each(free, monitor, [&] {
    sweep.run(0);
    sweep.run(1);
  });
  return {!connected, sweep.best()};
}

}  // namespace labyrinth::detail
