// A shore is followed from corner to corner: each straight run is one count of zeros in a row or
// a column of the current patch, and the turn is one more bit. Neither takes a branch. Each run
// waits on the one before, so two walkers go round in opposite senses and overlap their waits.

/// A direction along an axis, as a mask to choose with: all ones for rising offsets, else zero.
using Rising = Word;

/// Where a run ends, and the direction of the next.
struct Turn {
  /// A point of the patch, or 63 modulo 64 if the run leaves it.
  Word offset;
  Rising rising;
};

inline Word points_after(Word point) { return all_bits << 1 << (point & 63); }

/// The steps between two points, each named by its higher point.
inline Word steps_between(Word a, Word b) { return points_after(a) ^ points_after(b); }

/// A run ends where the cells change on either side of it. It turns towards its free side if they
/// change there, which is what lets walls seal at a corner. `onward` holds the points at which a
/// rising run may end; a falling one ends below `offset`.
template <Axis axis, bool left_handed>
inline Turn next_turn(const MarkedPatch& patch, Word line, Word offset, Word onward,
                      Rising rising) {
  const std::array<Word, 64>& changes = patch.changes[axis];
  const Word corners = changes[line] | changes[line + 1];
  const Word end =
      simd::lowest_or_highest(corners & onward, corners & ~(all_bits << offset), rising);
  const Rising free_side = (axis == 0) != left_handed ? rising : ~rising;
  return {end, ((changes[line - free_side] >> (end & 63) & 1) - 1) ^ free_side};
}

/// What a walker needs for every run. Small enough to stay in registers.
struct Stance {
  MarkedPatch* patch;
  Word offset;
  Word line;
  Rising rising;
};

template <bool left_handed>
class Walker {
 public:
  Walker(ColouredShore& shore, Cell start, Monitor& monitor)
      : shore_(&shore),
        monitor_(&monitor),
        start_(start),
        index_{start.x / patch_side, (start.y + 1) / patch_side},
        colour_{static_cast<std::size_t>(
                    shore.colours_differ(start.y + 1, index_[0]) >> start.x % patch_side & 1),
                0} {}

  Stance first_stance() {
    return {&enter(), static_cast<Word>((start_.y + 1) % patch_side),
            static_cast<Word>(start_.x % patch_side), left_handed ? 0 : all_bits};
  }

  /// Marks one run, which has no length only if it `may_be_empty`. False when the whole shore is
  /// marked.
  template <Axis axis, bool may_be_empty = false>
  [[gnu::always_inline]] bool take_run(Stance& at, const Walker<!left_handed>& other) {
    const Word onward = may_be_empty ? all_bits << at.offset : points_after(at.offset);
    Turn turn = next_turn<axis, left_handed>(*at.patch, at.line, at.offset, onward, at.rising);
    const Word steps = steps_between(at.offset, turn.offset);
    if ((steps & at.patch->special_steps[axis]) == 0) [[likely]] {
      marks_[axis][at.line] |= steps | steps >> 1;
    } else {
      for (Word offset = at.offset;;) {
        const bool leaves = (turn.offset & 63) == 63;
        const Word end = leaves ? patch_side & at.rising : turn.offset;
        if (!mark<axis>(*at.patch, at.line, offset, end)) return false;
        if (!leaves) break;
        if (cross_border<axis>(at.line, at.rising, other)) return false;
        at.patch = &enter();
        offset = patch_side & ~at.rising;
        turn = next_turn<axis, left_handed>(*at.patch, at.line, offset, all_bits, at.rising);
      }
    }
    at = {at.patch, at.line, turn.offset, turn.rising};
    return true;
  }

 private:
  friend class Walker<!left_handed>;

  [[gnu::always_inline]] MarkedPatch& enter() {
    MarkedPatch& patch = shore_->patches[index_];
    if (!patch.is_marked) [[unlikely]] {
      begin_marking(patch);
    }
    marks_ = {patch.marks[0][colour_[0]].data(), patch.marks[1][colour_[1]].data()};
    return patch;
  }

  [[gnu::noinline]] void begin_marking(MarkedPatch& patch) {
    constexpr Word border = Word{1} << patch_side;
    patch.is_marked = true;
    shore_->visited.push_back(index_);
    monitor_->advance(1024);
    for (const Axis axis : {0, 1}) {
      std::ranges::transform(patch.cells[axis], patch.changes[axis].begin(),
                             [](Word cells) { return (cells ^ cells >> 1) | border; });
      patch.ray_steps[axis] = 0;
      for (const Coordinates& end : shore_->ends) {
        const auto offset = static_cast<unsigned>(end[axis] - patch_side * index_[axis]);
        if (offset < patch_side) patch.ray_steps[axis] |= Word{2} << offset;
      }
      patch.special_steps[axis] = patch.ray_steps[axis] | border;
    }
  }

  /// Moves on to the next patch. True if the other walker last crossed a border at this very step.
  template <Axis axis>
  [[gnu::always_inline]] bool cross_border(Word line, Rising rising,
                                           const Walker<!left_handed>& other) {
    const Word border = static_cast<Word>(index_[axis]) - rising;
    last_border_ = border << 32 | (patch_side * index_[1 - axis] + line) << 1 | axis;
    colour_at_border_ = colour_[1];
    index_[axis] += rising != 0 ? 1 : -1;
    if (last_border_ != other.last_border_) return false;
    shore_->separates = colour_at_border_ != other.colour_at_border_;
    return true;
  }

  /// False if the walker comes back to its start on the way.
  template <Axis axis>
  [[gnu::always_inline]] bool mark(MarkedPatch& patch, Word line, Word from, Word to) {
    const Word steps = steps_between(from, to);
    if ((steps & patch.ray_steps[axis]) != 0) return mark_across_rays(axis, patch, line, from, to);
    marks_[axis][line] |= steps | steps >> 1 | Word{1} << to;
    return true;
  }

  [[gnu::noinline]] bool mark_across_rays(Axis axis, MarkedPatch& patch, Word line, Word from,
                                          Word to) {
    const bool rising = to > from;
    for (;;) {
      const Word rays = patch.ray_steps[axis] & steps_between(from, to);
      const int ray = (rising ? std::countr_zero(rays) : 63 - std::countl_zero(rays)) - 1;
      const Word stop = rays == 0 ? to : ray + Word{!rising};
      const Word steps = steps_between(from, stop);
      marks_[axis][line] |= steps | steps >> 1 | Word{1} << stop;
      if (rays == 0) return true;
      from = ray + Word{rising};
      if (!cross_ray(axis, patch_side * index_[1 - axis] + static_cast<int>(line),
                     patch_side * index_[axis] + ray)) {
        return false;
      }
      marks_[axis] = patch.marks[axis][colour_[axis]].data();
    }
  }

  bool cross_ray(Axis axis, int line, int offset) {
    for (int i = 0; i < 2; ++i) {
      const Coordinates& end = shore_->ends[i];
      if (end[axis] != offset) continue;
      const std::size_t on_ray = line <= end[1 - axis] ? 1 : 0;
      colour_[axis] ^= on_ray;
      shore_->ways_crossed[i] |= 1U << (2 * axis + on_ray);
      if (axis == 1) shore_->crossings.set(line, i);
    }
    if (left_handed || axis == 0 || line != start_.x || offset != start_.y) return true;
    shore_->separates = colour_[1] != 0;
    return false;
  }

  ColouredShore* shore_;
  Monitor* monitor_;
  Cell start_;
  Coordinates index_;
  std::array<std::size_t, 2> colour_;
  /// The current patch's marks of the current colours.
  std::array<Word*, 2> marks_{};
  Word last_border_ = 0;
  std::size_t colour_at_border_ = 0;
};

inline void trace_shore(ColouredShore& shore, Cell start, Monitor& monitor) {
  Walker<false> right(shore, start, monitor);
  Walker<true> left(shore, start, monitor);
  Stance right_at = right.first_stance();
  Stance left_at = left.first_stance();
  if (!right.take_run<1, true>(right_at, left)) return;
  while (left.take_run<1>(left_at, right) && right.take_run<0>(right_at, left) &&
         left.take_run<0>(left_at, right) && right.take_run<1>(right_at, left)) {
  }
}
