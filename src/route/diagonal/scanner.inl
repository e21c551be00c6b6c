// Whether a scan ends at a wall is a matter of chance, so no branch depends on it: each scan writes
// a hit, and keeps it only if its cell is free.

/// From a bit to the first stop or pause at or after it.
inline std::int64_t steps_to_stop(const std::uint8_t* clear, std::int64_t bit) {
#pragma GCC unroll 1
  for (std::int64_t steps = 0; steps < longest_scan; steps += window_bits) {
    const Word stops = ~word_at(clear + ((bit + steps) >> 3)) >> (bit & 7);
    if (stops != 0) return steps + std::countr_zero(stops);
  }
  return longest_scan - 1;
}

inline std::int64_t is_free(const std::uint8_t* free, std::int64_t bit) {
  return free[bit >> 3] >> (bit & 7) & 1;
}

/// Returns whether the first cell was free.
inline bool go_straight(Views& views, Cell cell, Heading heading, Hit*& hits) {
  const int view = Views::view_of(heading);
  views.draw(view, cell);
  const std::int64_t bit = views.bit_of(view, cell) + 1;
  const std::int64_t steps = steps_to_stop(views.clear(), bit);
  const std::int64_t found = is_free(views.free(), bit + steps);
  *hits = {moved(cell, heading, static_cast<int>(steps) + 1), heading, (steps + 1) * straight_cost};
  hits += found;
  return steps + found > 0;
}

inline int steps_to_pause(Cell cell, Heading heading, const Rect& aim) {
  const auto [fewer, more] =
      std::minmax({heading.dx > 0 ? aim.last.x - cell.x : cell.x - aim.first.x,
                   heading.dy > 0 ? aim.last.y - cell.y : cell.y - aim.first.y});
  return std::min(std::max(fewer, 0) + (more > 0 ? longest_stray : longest_retreat), longest_scan);
}

/// For a cell whose neighbours on both sides of the heading are free. Returns the steps made.
[[gnu::noinline]] inline int go_diagonally(Views& views, Cell cell, Heading heading, int pause,
                                           Hit*& end) {
  const std::uint8_t* const clear = views.clear();
  const std::uint8_t* const free = views.free();
  const Heading eastward{heading.dx, 0};
  const Heading southward{0, heading.dy};
  const int row_view = Views::view_of(eastward);
  const int column_view = Views::view_of(southward);
  std::int64_t row = views.bit_of(row_view, cell);
  std::int64_t column = views.bit_of(column_view, cell);
  const std::int64_t row_step = views.bits_in_step(row_view, heading);
  const std::int64_t column_step = views.bits_in_step(column_view, heading);
  Hit* hits = end;
  int steps = 0;
  for (bool sides_free = true; sides_free;) {
    const std::int64_t across = steps_to_stop(clear, row + row_step);
    const std::int64_t down = steps_to_stop(clear, column + column_step);
    const Cell next = moved(cell, heading);
    const Cost cost = (steps + 1) * diagonal_cost;
    if (across == 0 || down == 0 || steps + 1 == pause) {
      if (const bool drew = views.draw(row_view, next); views.draw(column_view, next) || drew)
        continue;
      const std::int64_t found = is_free(free, row + row_step);
      *hits = {next, heading, cost};
      hits += found;
      steps += static_cast<int>(found);
      break;
    }
    ++steps;
    cell = next;
    row += row_step;
    column += column_step;
    const std::int64_t found_across = is_free(free, row + across);
    *hits = {moved(cell, eastward, static_cast<int>(across)), eastward,
             cost + across * straight_cost};
    hits += found_across;
    const std::int64_t found_down = is_free(free, column + down);
    *hits = {moved(cell, southward, static_cast<int>(down)), southward,
             cost + down * straight_cost};
    hits += found_down;
    sides_free = std::min(across + found_across, down + found_down) > 1;
  }
  end = hits;
  return steps;
}

/// Returns the diagonal steps.
inline int scan_from(Views& views, Cell cell, Heading arrival, const Rect& aim, Hit*& hits) {
  int steps = 0;
  const auto slant = [&](Heading heading) {
    steps += go_diagonally(views, cell, heading, steps_to_pause(cell, heading, aim), hits);
  };
  if (arrival == Heading{}) [[unlikely]] {
    std::array<bool, 4> open{};
    for (int i = 0; i < 4; ++i) open[i] = go_straight(views, cell, straight_headings[i], hits);
    for (int i = 0; i < 4; ++i) {
      if (open[i % 2] && open[2 + i / 2]) slant(all_headings[4 + i]);
    }
  } else if (arrival.diagonal()) {
    const bool across = go_straight(views, cell, {arrival.dx, 0}, hits);
    const bool down = go_straight(views, cell, {0, arrival.dy}, hits);
    if (across && down) slant(arrival);
  } else {
    const bool ahead = go_straight(views, cell, arrival, hits);
    const auto opens = [&](Heading side) {
      const Cell beside = moved(cell, side);
      const Cell behind = moved(beside, arrival, -1);
      return views.rows().test(beside.x, beside.y) > views.rows().test(behind.x, behind.y) ? 1U
                                                                                           : 0U;
    };
    const Heading one_side{arrival.dy, arrival.dx};
    for (unsigned sides = opens(one_side) | opens(one_side.reversed()) << 1; sides != 0;
         sides &= sides - 1) {
      const int sign = 1 - 2 * std::countr_zero(sides);
      const Heading side{one_side.dx * sign, one_side.dy * sign};
      go_straight(views, cell, side, hits);
      if (ahead) slant({arrival.dx + side.dx, arrival.dy + side.dy});
    }
  }
  return steps;
}
