// A shore is followed from corner to corner: each straight run is one count of zeros in a row or
// a column of the current patch, and the turn is one more bit. Neither takes a branch. Each run
// waits on the one before, so two walkers go round in opposite senses and overlap their waits.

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

/// Where a run ends, and whether the next heads for rising offsets.
struct Turn {
  /// A point of the patch, or 63 modulo 64 if the run leaves it.
  Word offset;
  Word rising;
};

/// `rising` is 0 or 1. With the free cells on the right hand, they lie after the line on a rising
/// run along x, and before it on a rising run along y.
template <Axis axis, bool left_handed>
inline Turn next_turn(const MarkedPatch& patch, Word line, Word offset, Word rising) {
  constexpr Word free_is_before = axis ^ Word{left_handed};
  const Word free_if_rising = patch.cells[axis][line + 1 - free_is_before];
  const Word free_if_falling = patch.cells[axis][line + free_is_before];
  const Word up = std::countr_zero(~((free_if_rising & ~free_if_falling) >> 1) & all_bits << offset);
  const Word down =
      63 ^ std::countl_zero((~free_if_falling | free_if_rising) & ~(all_bits << 1 << offset));
  const Word choice = -rising;
  const Word end = down ^ ((up ^ down) & choice);
  const Word turns = ((free_if_rising >> 1) & choice) | ~(free_if_falling | choice);
  return {end, ((free_is_before != 0 ? turns : ~turns) >> (end & 63)) & 1};
}

/// The steps between two points, each named by its lower point.
inline Word steps_between(Word a, Word b) { return (all_bits << (a & 63)) ^ (all_bits << (b & 63)); }

/// The last step of a patch, which ends on the next patch's first point.
inline constexpr Word border_step = Word{1} << (patch_side - 1);

/// What a walker needs for every run. Small enough to stay in registers.
struct Stance {
  MarkedPatch* patch;
  Word offset;
  Word line;
  Word rising;
};

template <bool left_handed>
class Walker {
 public:
  Walker(ColouredShore& shore, Cell start, Monitor& monitor)
      : shore_(&shore),
        monitor_(&monitor),
        start_(start),
        index_{start.x / patch_side, (start.y + 1) / patch_side} {}

  Stance first_stance() {
    return {&enter(), static_cast<Word>((start_.y + 1) % patch_side),
            static_cast<Word>(start_.x % patch_side), Word{!left_handed}};
  }

  /// Marks one run. False when the whole shore is marked.
  template <Axis axis>
  [[gnu::always_inline]] bool take_run(Stance& at, const Walker<!left_handed>& other) {
    Turn turn = next_turn<axis, left_handed>(*at.patch, at.line, at.offset, at.rising);
    const Word steps = steps_between(at.offset, turn.offset);
    if ((steps & at.patch->special_steps[axis]) == 0) [[likely]] {
      at.patch->marks[axis][at.line][colour_[axis]] |= steps | steps << 1;
    } else {
      Word offset = at.offset;
      for (;;) {
        const bool leaves = (turn.offset & 63) == 63;
        const Word end = leaves ? patch_side * at.rising : turn.offset;
        if (!mark<axis>(*at.patch, at.line, offset, end)) return false;
        if (!leaves) break;
        if (cross_border<axis>(at.line, at.rising, other)) return false;
        at.patch = &enter();
        offset = patch_side * (1 - at.rising);
        turn = next_turn<axis, left_handed>(*at.patch, at.line, offset, at.rising);
      }
    }
    at = {at.patch, at.line, turn.offset, turn.rising};
    return true;
  }

 private:
  friend class Walker<!left_handed>;

  [[gnu::always_inline]] MarkedPatch& enter() {
    MarkedPatch& patch = shore_->patches[index_];
    if (!patch.is_marked) [[unlikely]] begin_marking(patch);
    return patch;
  }

  [[gnu::noinline]] void begin_marking(MarkedPatch& patch) {
    patch.is_marked = true;
    shore_->visited.push_back(index_);
    monitor_->advance(1024);
    for (const Axis axis : {0, 1}) {
      patch.ray_steps[axis] = 0;
      for (const Coordinates& end : shore_->ends) {
        const auto offset = static_cast<unsigned>(end[axis] - patch_side * index_[axis]);
        if (offset < patch_side) patch.ray_steps[axis] |= Word{1} << offset;
      }
      patch.special_steps[axis] = patch.ray_steps[axis] | border_step;
    }
  }

  /// Moves on to the next patch. True if the other walker last crossed a border at this very step.
  template <Axis axis>
  [[gnu::always_inline]] bool cross_border(Word line, Word rising, const Walker<!left_handed>& other) {
    const auto border = static_cast<Word>(index_[axis]) + rising;
    last_border_ = border << 32 | (patch_side * index_[1 - axis] + line) << 1 | axis;
    colour_at_border_ = colour_[1];
    index_[axis] += 2 * static_cast<int>(rising) - 1;
    if (last_border_ != other.last_border_) return false;
    shore_->separates = colour_at_border_ != other.colour_at_border_;
    return true;
  }

  /// False if the walker comes back to its start on the way.
  template <Axis axis>
  [[gnu::always_inline]] bool mark(MarkedPatch& patch, Word line, Word from, Word to) {
    const Word steps = steps_between(from, to);
    if ((steps & patch.ray_steps[axis]) != 0) return mark_across_rays(axis, patch, line, from, to);
    patch.marks[axis][line][colour_[axis]] |= steps | steps << 1 | Word{1} << to;
    return true;
  }

  [[gnu::noinline]] bool mark_across_rays(Axis axis, MarkedPatch& patch, Word line, Word from, Word to) {
    const bool rising = to > from;
    for (;;) {
      const Word rays = patch.ray_steps[axis] & steps_between(from, to);
      const int ray = rising ? std::countr_zero(rays) : 63 - std::countl_zero(rays);
      const Word stop = rays == 0 ? to : ray + Word{!rising};
      const Word steps = steps_between(from, stop);
      patch.marks[axis][line][colour_[axis]] |= steps | steps << 1 | Word{1} << stop;
      if (rays == 0) return true;
      from = ray + Word{rising};
      if (!cross_ray(axis, patch_side * index_[1 - axis] + static_cast<int>(line),
                     patch_side * index_[axis] + ray)) {
        return false;
      }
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
  std::array<std::size_t, 2> colour_{};
  Word last_border_ = 0;
  std::size_t colour_at_border_ = 0;
};

inline void trace_shore(ColouredShore& shore, Cell start, Monitor& monitor) {
  Walker<false> right(shore, start, monitor);
  Walker<true> left(shore, start, monitor);
  Stance right_at = right.first_stance();
  Stance left_at = left.first_stance();
  while (right.take_run<1>(right_at, left) && left.take_run<1>(left_at, right) &&
         right.take_run<0>(right_at, left) && left.take_run<0>(left_at, right)) {
  }
}
