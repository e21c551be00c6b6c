// A shore is followed from corner to corner: each straight run is one count of zeros in a row or
// a column of the current patch, and the turn is one more bit. Neither takes a branch.

inline void load_patch(const Bitmap& source, Coordinates index, Patch& patch) {
  const int left = patch_side * index[0] - 1;
  const int top = patch_side * index[1] - 1;
  const int rows = std::min(64, source.height() - top);
  const int shift = left & 63;
  const Word* words = source.row(top) + (left >> 6);
  Word any = 0;
  Word every = rows == 64 ? all_bits : 0;
  for (int i = 0; i < rows; ++i, words += source.stride()) {
    const Word row = words[0] >> shift | words[1] << 1 << (63 - shift);
    patch.cells[0][i] = row;
    any |= row;
    every &= row;
  }
  patch.cells[1] = patch.cells[0];
  if (any != every || (any != 0 && any != all_bits)) transpose_block(patch.cells[1]);
}

/// Where a walk along the shore stands.
struct Walker {
  Coordinates index;
  /// Within the patch. A walk that is leaving or entering it may stand at 63.
  Coordinates at;
  /// The axis of the run that comes next, and whether it heads for rising offsets.
  Axis axis;
  bool rising;
  std::array<std::size_t, 2> colour;
};

/// The point at which a run along a line ends: -1 or 63 if it leaves the patch. Also says whether
/// the next run rises. The free cells lie after the line on a rising run along x, and before it on
/// a rising run along y.
template <Axis axis>
inline std::pair<int, bool> end_of_run(const MarkedPatch& patch, int line, int offset,
                                       bool rising) {
  const Word free_up = patch.cells[axis][line + 1 - axis];
  const Word free_down = patch.cells[axis][line + axis];
  const Word onward = all_bits << offset;
  const int up = std::countr_zero(~((free_up & ~free_down) >> 1) & onward);
  const int down = 63 - std::countl_zero((~free_down | free_up) & ~(onward << 1));
  const Word turns_left_up = free_up >> 1 >> (up & 63) & 1;
  const Word turns_right_down = ~free_down >> (down & 63) & 1;
  const int choice = -static_cast<int>(rising);
  const Word falls = (turns_left_up & choice) | (turns_right_down & ~choice);
  return {(up & choice) | (down & ~choice), (falls ^ axis) == 0};
}

/// The points from `first` to `last`.
inline Word points_between(int first, int last) {
  return (all_bits << first) & (all_bits >> (63 - last));
}

class Tracer {
 public:
  Tracer(ColouredShore& shore, Cell start)
      : shore_(&shore),
        start_(start),
        walker_{{start.x / patch_side, (start.y + 1) / patch_side},
                {start.x % patch_side, (start.y + 1) % patch_side},
                1,
                true,
                {}} {}

  /// Walks to the edge of the patch, or to the end of the shore, and then returns false.
  bool cross_patch() {
    Walker& walker = walker_;
    MarkedPatch& patch = shore_->patches[walker.index];
    if (!patch.is_marked) shore_->visited.push_back(walker.index);
    patch.is_marked = true;
    const std::array rays{ray_edges(0), ray_edges(1)};
    for (;;) {
      hurry(patch, rays);
      const Axis axis = walker.axis;
      const int line = walker.at[1 - axis];
      const auto [end, rising] = axis == 0
                                     ? end_of_run<0>(patch, line, walker.at[0], walker.rising)
                                     : end_of_run<1>(patch, line, walker.at[1], walker.rising);
      if (!mark_across_rays(patch, rays[axis], std::max(end, 0))) return false;
      if (end < 0 || end == patch_side) {
        walker.index[axis] += walker.rising ? 1 : -1;
        walker.at[axis] = walker.rising ? 0 : patch_side;
        return true;
      }
      walker.axis = 1 - axis;
      walker.rising = rising;
    }
  }

 private:
  /// Bit i is set if the step from point i to i + 1 crosses an end's column, or row.
  [[nodiscard]] Word ray_edges(Axis axis) const {
    Word edges = 0;
    for (const Coordinates& end : shore_->ends) {
      const auto offset = static_cast<unsigned>(end[axis] - patch_side * walker_.index[axis]);
      if (offset < patch_side) edges |= Word{1} << offset;
    }
    return edges;
  }

  /// Takes one run, unless it leaves the patch or meets a ray.
  template <Axis axis>
  static bool take_plain_run(MarkedPatch& patch, Word rays, std::size_t colour, int line,
                             int& offset, bool& rising) {
    const auto [end, next_rises] = end_of_run<axis>(patch, line, offset, rising);
    if (static_cast<unsigned>(end) >= patch_side) return false;
    const Word edges = (all_bits << offset) ^ (all_bits << end);
    if ((edges & rays) != 0) return false;
    patch.marks[axis][line][colour] |= edges | edges << 1 | Word{1} << end;
    offset = end;
    rising = next_rises;
    return true;
  }

  void hurry(MarkedPatch& patch, std::array<Word, 2> rays) {
    auto [x, y] = walker_.at;
    bool rising = walker_.rising;
    const auto [x_colour, y_colour] = walker_.colour;
    Axis axis = 1;
    if (walker_.axis == 0 || take_plain_run<1>(patch, rays[1], y_colour, x, y, rising)) {
      for (;;) {
        if (!take_plain_run<0>(patch, rays[0], x_colour, y, x, rising)) {
          axis = 0;
          break;
        }
        if (!take_plain_run<1>(patch, rays[1], y_colour, x, y, rising)) break;
      }
    }
    walker_.at = {x, y};
    walker_.axis = axis;
    walker_.rising = rising;
  }

  /// Walks to the point `end`, changing colour at each ray. False once the shore has closed.
  bool mark_across_rays(MarkedPatch& patch, Word rays, int end) {
    const Axis axis = walker_.axis;
    int& offset = walker_.at[axis];
    const auto walk_to = [&](int point) {
      patch.marks[axis][walker_.at[1 - axis]][walker_.colour[axis]] |=
          points_between(std::min(offset, point), std::max(offset, point));
      offset = point;
    };
    while (const Word ahead = rays & ((all_bits << offset) ^ (all_bits << end))) {
      const int edge = walker_.rising ? std::countr_zero(ahead) : 63 - std::countl_zero(ahead);
      walk_to(walker_.rising ? edge : edge + 1);
      offset += walker_.rising ? 1 : -1;
      if (!cross_ray(patch_side * walker_.index[axis] + edge)) return false;
    }
    walk_to(end);
    return true;
  }

  bool cross_ray(int offset) {
    const Axis axis = walker_.axis;
    const int line = patch_side * walker_.index[1 - axis] + walker_.at[1 - axis];
    for (int i = 0; i < 2; ++i) {
      const Coordinates& end = shore_->ends[i];
      if (end[axis] != offset) continue;
      const std::size_t on_ray = line <= end[1 - axis] ? 1 : 0;
      walker_.colour[axis] ^= on_ray;
      shore_->ways_crossed[i] |= 1U << (2 * axis + on_ray);
      if (axis == 1) shore_->crossings.set(line, i);
    }
    shore_->separates = walker_.colour[1] != 0;
    return axis == 0 || line != start_.x || offset != start_.y;
  }

  ColouredShore* shore_;
  Cell start_;
  Walker walker_;
};

inline void trace_shore(ColouredShore& shore, Cell start, Monitor& monitor) {
  Tracer tracer(shore, start);
  while (tracer.cross_patch()) monitor.advance(64);
}
