// Draws the lines of Views, a batch of words at a time.

/// Draws `count` bytes of a line from byte `first` on. `Bits` is a word or a batch that holds them.
template <bool forwards, class Bits>
[[gnu::always_inline]] inline void draw_bytes(const Stroke& stroke, int first, int count) {
  const Word* const here = stroke.words + first / 8;
  const auto just_past_wall = [&](const Word* side) {
    const Bits free = simd::load<Bits>(side);
    return free & ~(forwards ? free << 1 | simd::load<Bits>(side - 1) >> 63
                             : free >> 1 | simd::load<Bits>(side + 1) << 63);
  };
  const auto write = [&](std::uint8_t* line, Bits bits) {
    if constexpr (!forwards) bits = simd::reversed_bits(bits) >> 8 * (sizeof bits - count);
    std::uint8_t* const to = line + (forwards ? first : stroke.bytes - first - count);
    if (count == sizeof bits) {
      std::memcpy(to, &bits, sizeof bits);
    } else if constexpr (std::is_same_v<Bits, Word>) {
      for (int i = 0; i < count; ++i) to[i] = static_cast<std::uint8_t>(bits >> 8 * i);
    }
  };
  const Bits free = simd::load<Bits>(here);
  const Bits corners = just_past_wall(here - stroke.stride) | just_past_wall(here + stroke.stride);
  write(stroke.free, free);
  write(stroke.clear, free & ~corners);
}

/// Draws the same words of `lines` lines, from the stroke's on.
template <bool forwards>
void draw_words(Stroke stroke, int lines, int first_word, int end_word) {
  constexpr int batch = sizeof(simd::Batch);
  const int end = std::min(8 * end_word, stroke.bytes);
  for (; lines > 0; --lines, stroke.next_line()) {
    int first = 8 * first_word;
    for (; first + batch <= end; first += batch) {
      draw_bytes<forwards, simd::Batch>(stroke, first, batch);
    }
    for (; first < end; first += 8)
      draw_bytes<forwards, Word>(stroke, first, std::min(8, end - first));
  }
}
