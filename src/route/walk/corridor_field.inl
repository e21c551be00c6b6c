inline std::int64_t open_squares(const Bitmap& free) {
  std::int64_t squares = 0;
  for (int y = 0; y < free.height(); ++y) {
    const Word* const upper = free.row(y);
    const Word* const lower = free.row(y + 1);
    for (int word = 0; word < free.words(); ++word) {
      squares +=
          std::popcount(starts_of<2>(upper[word] & lower[word], upper[word + 1] & lower[word + 1]));
    }
  }
  return squares;
}

/// Moves bit i of a byte to bit 4 * i.
inline constexpr auto spaced_bits = [] {
  std::array<std::uint32_t, 256> spaced{};
  for (unsigned byte = 1; byte < 256; ++byte) spaced[byte] = spaced[byte / 2] << 4 | byte % 2;
  return spaced;
}();

/// Writes the first `count` cells of one word of a bitmap.
inline void write_word(const Word* word, std::ptrdiff_t stride, int count, double* cells) {
  const Word free = *word;
  Word east = free & (free >> 1 | word[1] << 63);
  Word west = free & (free << 1 | word[-1] >> 63);
  Word south = free & word[stride];
  Word north = free & word[-stride];
  for (int x = 0; x < count; x += 8, east >>= 8, west >>= 8, south >>= 8, north >>= 8) {
    const Word headings = spaced_bits[east & 255] + 2 * spaced_bits[west & 255] +
                          4 * spaced_bits[south & 255] + 8 * spaced_bits[north & 255];
    if (count - x < 8) {
      for (int i = 0; i < count - x; ++i) {
        const Word cell = no_cost | (headings >> 4 * i & heading_bits);
        std::memcpy(cells + x + i, &cell, sizeof cell);
      }
      return;
    }
    const Quad first = no_cost | (headings >> Quad{0, 4, 8, 12} & heading_bits);
    const Quad second = no_cost | (headings >> Quad{16, 20, 24, 28} & heading_bits);
    std::memcpy(cells + x, &first, sizeof first);
    std::memcpy(cells + x + 4, &second, sizeof second);
  }
}

inline void write_headings(const Bitmap& free, Field& field) {
  const int width = free.width();
  const int rows_at_once = 2048 / width + 1;
  for (int top = 0; top < free.height(); top += rows_at_once) {
    const int rows = std::min(rows_at_once, free.height() - top);
    double* cells = field.next_rows(rows);
    for (int y = top; y < top + rows; ++y, cells += width) {
      for (int x = 0; x < width; x += 64) {
        write_word(free.row(y) + x / 64, free.stride(), std::min(64, width - x), cells + x);
      }
    }
  }
}

inline void erase_headings(std::span<double> costs, Monitor& monitor) {
  constexpr std::size_t piece = 1 << 16;
  for (std::size_t done = 0; done < costs.size(); done += piece) {
    for (double& cost : costs.subspan(done, std::min(piece, costs.size() - done))) {
      Word bits = 0;
      std::memcpy(&bits, &cost, sizeof bits);
      bits &= ~heading_bits;
      std::memcpy(&cost, &bits, sizeof bits);
    }
    monitor.advance(piece / 16);
  }
}

/// For each set of headings, what to add to a cell's index times 16 for the visits that follow.
inline void list_onward_visits(std::size_t width, Quad* onward) {
  onward[0] = Quad{};
  for (unsigned headings = 1; headings <= heading_bits; ++headings) {
    const int first = std::countr_zero(headings);
    const auto [dx, dy] = straight_headings[first];
    onward[headings] = simd::raised<1>(onward[headings & (headings - 1)]);
    onward[headings][0] = 16 * (dy * Word{width} + dx) + (heading_bits ^ 1U << (first ^ 1));
  }
}

/// `visits` holds the starts, and then one front after another.
inline Flood flood_cells(double* costs, std::size_t width, List<Visit>& visits, Monitor& monitor) {
  constexpr std::size_t spare_room = 1024;
  // By four bits: how many there are.
  constexpr Word bit_counts = 0x4332'3221'3221'2110;
  Quad onward[heading_bits + 1];
  list_onward_visits(width, onward);
  Visit* last_front = visits.begin();
  Visit* front = last_front;
  Visit* end = visits.end();
  Visit* end_of_room = end;
  std::int64_t reached = 0;
  for (double cost = 0;; ++cost) {
    if (const std::ptrdiff_t size = end - front; end_of_room - end < 4 * size) [[unlikely]] {
      monitor.advance(end - visits.begin());
      const std::ptrdiff_t kept = end - last_front;
      std::memmove(visits.begin(), last_front, kept * sizeof(Visit));
      visits.set_end(visits.begin() + kept);
      end = visits.make_room(5 * size + spare_room);
      end_of_room = end + 5 * size + spare_room;
      front = end - size;
      last_front = visits.begin();
    }
    const auto cost_bits = __builtin_bit_cast(Word, cost);
    const std::int64_t reached_before = reached;
    Visit* const next_front = end;
    for (const Visit* visit = front; visit != next_front; ++visit) {
      double* const cell = costs + *visit / 16;
      Word held = 0;
      std::memcpy(&held, cell, sizeof held);
      const Word headings = held & *visit & heading_bits;
      const Quad following = onward[headings] + (*visit & ~heading_bits);
      // Compilers would turn a minimum and a count into one branch.
      const Word is_new = (cost_bits - held) >> 63;
      reached += static_cast<std::int64_t>(is_new);
      held += (cost_bits - held) & -is_new;
      std::memcpy(cell, &held, sizeof held);
      std::memcpy(end, &following, sizeof following);
      end += bit_counts >> 4 * headings & 15;
      __builtin_prefetch(cell + 2 * width);
      __builtin_prefetch(cell - 2 * width);
    }
    if (end == next_front) {
      return reached > reached_before ? Flood{reached, cost, {front, end}}
                                      : Flood{reached, cost - 1, {last_front, front}};
    }
    last_front = std::exchange(front, next_front);
  }
}
