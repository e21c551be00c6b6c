// The smallest separating square for ends of one piece each. Such a square joins points of
// different colours on one shore, and as it cannot be shrunk, they lie on opposite sides of it.
// So sweep the lines along each axis. Wherever the shore is a floor, look up through the skyline
// for a point of the other colour, and for room to stand a square between the two.

#include <algorithm>

#include "barrier/area.hpp"
#include "barrier/shore/skyline.hpp"
#include "barrier/square.hpp"

namespace labyrinth::detail {
namespace {

/// The lines of a band that lie up to `reach` past one of `here`, or of the band `before`.
Word lines_within(Word before, Word here, int reach) {
  for (int done = 0; done < reach; done = 2 * done + 1)
    here |= here << std::min(done + 1, reach - done);
  const int carried = static_cast<int>(std::bit_width(before)) + reach - patch_side;
  return before != 0 && carried > 0 ? here | ~(all_bits << carried) : here;
}

class Sweep {
 public:
  Sweep(ColouredShore& shore, const Bitmap& free, const Bitmap* buildable, Monitor& monitor)
      : shore_(&shore),
        monitor_(&monitor),
        skyline_(shore, free, buildable, monitor),
        largest_side_(std::min(free.width(), free.height())) {}

  [[nodiscard]] const std::optional<Square>& best() const noexcept { return best_; }

  void run(Axis axis) {
    axis_ = axis;
    skyline_.restart(axis);
    std::vector<Coordinates>& visited = shore_->visited;
    for (const Coordinates index : visited) survey_lines(shore_->patches[index], axis);
    const auto band_of = [&](Coordinates index) { return index[1 - axis]; };
    shore_->order_visited(axis);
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

  [[nodiscard]] bool is_near_a_ray(int word, int band) const {
    return std::ranges::any_of(shore_->ends, [&](const Coordinates& end) {
      return std::abs(end[axis_] / patch_side - word) <= 1 && end[1 - axis_] >= patch_side * band;
    });
  }

  /// By colour, the lines of a band that have a mark in this patch or one beside it.
  [[nodiscard]] std::array<Word, 2> marked_lines_around(int word, int band) const {
    std::array<Word, 2> lines{};
    for (const int near : {word - 1, word, word + 1}) {
      const MarkedPatch* patch = shore_->patches.find(oriented(axis_, near, band));
      if (patch == nullptr || !patch->is_marked) continue;
      for (const std::size_t colour : {0, 1}) lines[colour] |= patch->marked_lines[colour];
    }
    return lines;
  }

  /// The lines of a patch with a floor on which a useful square might stand.
  Word floor_lines(Coordinates index) {
    const MarkedPatch& patch = shore_->patches[index];
    const int word = index[axis_];
    const int band = index[1 - axis_];
    const Word floors = patch.floor_lines[0] | patch.floor_lines[1];
    if (floors == 0 || is_near_a_ray(word, band)) return floors;

    const int side = useful_side(patch_side * word);
    const std::array<Word, 2> here = marked_lines_around(word, band);
    const std::array<Word, 2> before = marked_lines_around(word, band - 1);
    Word lines = 0;
    for (const std::size_t colour : {0, 1}) {
      lines |= patch.floor_lines[1 - colour] &
               lines_within(before[colour], here[colour], std::min(side, patch_side));
    }
    if (band == 0 || side <= patch_side || lines == floors) return lines;

    // Only a square taller than a patch can reach the other colour from the rest.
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
        try_floor(word, first, first + count - 1, 1 - colour);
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

  /// Tries the squares that stand on some point of `word`, from bit `first` to bit `last`.
  void try_floor(int word, int first, int last, std::size_t wanted) {
    skyline_.move_to(line_, best_ ? best_->side : largest_side_);
    const int origin = patch_side * word;
    const int largest = useful_side(origin + first);
    wanted_ = wanted;
    Window window{-1, -1};
    int tried = 0;
    for_each_bit(wanted_within(word, largest) & span_mask(0, first, last + 1), [&](int bit) {
      const int point = origin + bit;
      const int side = std::max(distance_to_wanted(word, bit), 1);
      if (point < window.last && side >= tried) return;
      window = {point, point};
      tried = side;
      try_square(window, point, point, side);
    });
    if (origin + first > 0) try_beyond<-1>(origin + first, largest);
    try_beyond<1>(origin + last, largest);
  }

  /// Tries the squares that stand on `corner` and touch a point past it. One that is no smaller
  /// than a nearer one can do no better.
  template <int step>
  void try_beyond(int corner, int largest) {
    largest = std::min(largest, skyline_.headroom(step > 0 ? corner : corner - 1));
    Window window{corner, corner};
    for (int point = corner + step; point >= 0 && std::abs(point - corner) <= largest;) {
      const int word = point / patch_side;
      const int origin = patch_side * word;
      const Word ahead =
          step > 0 ? span_mask(0, point - origin, patch_side) : span_mask(0, 0, point - origin + 1);
      for (Word left = wanted_within(word, largest) & ahead; left != 0;) {
        const int bit = step > 0 ? std::countr_zero(left) : 63 - std::countl_zero(left);
        left ^= Word{1} << bit;
        const int distance = std::abs(origin + bit - corner);
        if (distance > largest) break;
        const int side = std::max(distance_to_wanted(word, bit), distance);
        if (side > largest) continue;
        largest = side - 1;
        try_square(window, corner, origin + bit, side);
      }
      // A square that touches a point of the next word covers all of these columns.
      point = step > 0 ? origin + patch_side : origin - 1;
      if (ahead == patch_points) {
        largest = std::min(largest, skyline_.least_headroom(word));
      } else if ((skyline_.lower_than(word, std::abs(point - corner)) & ahead) != 0) {
        return;
      }
      monitor_->advance(1);
    }
  }

  /// The points of a word with a mark of the wanted colour at most `distance` above them.
  Word wanted_within(int word, int distance) {
    const Word swapped = shore_->past_rays(axis_, line_, word) & patch_points;
    return (swapped == patch_points ? 0
                                    : skyline_.marks_within(word, wanted_, distance) & ~swapped) |
           (swapped == 0 ? 0 : skyline_.marks_within(word, 1 - wanted_, distance) & swapped);
  }

  int distance_to_wanted(int word, int bit) {
    const bool is_swapped = (shore_->past_rays(axis_, line_, word) >> bit & 1) != 0;
    return skyline_.distance_to_mark(word, bit, is_swapped ? 1 - wanted_ : wanted_);
  }

  /// Widens `window` over the columns with `side` of headroom, to at most `side` from `floor`.
  void widen(Window& window, int floor, int side) {
    for (const int limit = std::max(floor - side, 0); window.first > limit;) {
      const int word = (window.first - 1) / patch_side;
      const int origin = patch_side * word;
      const Word low = skyline_.lower_than(word, side) & span_mask(0, 0, window.first - origin);
      window.first = std::max(origin + static_cast<int>(std::bit_width(low)), limit);
      if (low != 0) break;
    }
    for (const int limit = floor + side; window.last < limit;) {
      const int word = window.last / patch_side;
      const int origin = patch_side * word;
      const Word low = skyline_.lower_than(word, side) & all_bits << (window.last - origin);
      window.last = std::min(origin + std::min(std::countr_zero(low), patch_side), limit);
      if (low != 0) break;
    }
  }

  /// Widens `window` round `floor`, and offers the first square in it that also reaches `point`.
  void try_square(Window& window, int floor, int point, int side) {
    const auto [first, last] = std::minmax(floor, point);
    widen(window, floor, side);
    if (window.first > first || window.last < last || window.last - window.first < side) return;
    const auto [x, y] = oriented(axis_, std::max(window.first, last - side), line_ - side);
    const Square square{side, {x, y}};
    if (!best_ || square < *best_) best_ = square;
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
};

}  // namespace

SquareAnswer span_shores(const Bitmap& free, const Bitmap* buildable, Cell from, Cell to,
                         Monitor& monitor) {
  ColouredShore shore(free, from, to, monitor);
  Sweep sweep(shore, free, buildable, monitor);

  const bool connected = shore.study_each(free, monitor, [&] {
    sweep.run(0);
    sweep.run(1);
  });
  return {!connected, sweep.best()};
}

}  // namespace labyrinth::detail
