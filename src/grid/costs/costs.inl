// Each loop here is written so that the compiler turns it into vector code.

/// Copies costs into another type, with 0 for walls. False if that would change one.
template <class From, class To>
bool narrow(const From* __restrict given, To* __restrict kept, int count) {
  if constexpr (std::is_integral_v<From>) {
    From lost = 0;
    for (int i = 0; i < count; ++i) {
      const From cost = std::max<From>(given[i], 0);
      kept[i] = static_cast<To>(cost);
      lost |= cost ^ static_cast<From>(kept[i]);
    }
    return lost == 0;
  } else {
    // Read as integers, the positive numbers lie in order below infinity, and all else outside.
    using Bits = simd::BitsOf<From>;
    constexpr auto infinity = std::bit_cast<Bits>(std::numeric_limits<From>::infinity());
    // Adding this leaves a small whole number in the lowest bits.
    constexpr From aligner = 1 / std::numeric_limits<From>::epsilon();
    Bits lost = 0;
    for (int i = 0; i < count; ++i) {
      Bits bits = 0;
      std::memcpy(&bits, given + i, sizeof bits);
      bits &= -Bits{(bits > 0) && (bits < infinity)};
      const auto cost = __builtin_bit_cast(From, bits);
      if constexpr (std::is_integral_v<To>) {
        const Bits whole = __builtin_bit_cast(Bits, cost + aligner) & To(-1);
        kept[i] = static_cast<To>(whole);
        const auto aligned = __builtin_bit_cast(From, whole | std::bit_cast<Bits>(aligner));
        lost |= bits ^ __builtin_bit_cast(Bits, aligned - aligner);
      } else {
        kept[i] = cost;
      }
    }
    return lost == 0;
  }
}

/// Widens `range` to the costs above 0. True if every cost is above 0.
template <class To>
bool measure(const To* kept, int count, Range<To>& range) {
  using Bits = typename Range<To>::Bits;
  Range<To> seen = range;
  Bits least = Bits(-1);
  for (int i = 0; i < count; ++i) {
    Bits bits = 0;
    std::memcpy(&bits, kept + i, sizeof bits);
    least = std::min(least, bits);
    seen.below_least = std::min<Bits>(seen.below_least, bits - 1);
    seen.most = std::max(seen.most, bits);
  }
  range = seen;
  return least != 0;
}

/// Sets a byte of `kinds` for each cell. True if some cost is 0.
template <class From, class To>
bool classify(const From* given, const To* kept, std::uint8_t* __restrict kinds, int count) {
  std::uint8_t seen = 0;
  for (int i = 0; i < count; ++i) {
    kinds[i] = (given[i] == 0 ? zero_cell : 0) | (kept[i] != 0 ? priced_cell : 0);
    seen |= kinds[i];
  }
  return (seen & zero_cell) != 0;
}

/// Fills `data` with numbers of type To. False if that type cannot hold them.
template <class From, class To>
bool fill(const From* given, CostData& data) {
  const int width = data.passable.width();
  const int height = data.passable.height();
  To* kept = data.numbers.emplace<Buffer<To>>(std::uint64_t{1} * width * height).data();
  std::vector<std::uint8_t> kinds(width);
  Range<To> range;
  for (int y = 0; y < height; ++y, given += width, kept += width) {
    if (!narrow(given, kept, width)) return false;
    Word* const passable = data.passable.row(y);
    if (measure(kept, width, range)) {
      std::fill_n(passable, data.passable.words(), all_bits);
      passable[data.passable.words() - 1] = data.passable.last_word_mask();
      continue;
    }
    data.has_walls = true;
    if (classify(given, kept, kinds.data(), width)) {
      if (!data.zeros) data.zeros.emplace(width, height);
      detail::pack_equal(kinds, zero_cell, data.zeros->row(y));
    }
    detail::pack_equal(kinds, priced_cell, passable);
  }
  if (range.most != 0) {
    data.cheapest = std::bit_cast<To>(static_cast<decltype(range.most)>(range.below_least + 1));
    data.dearest = std::bit_cast<To>(range.most);
  }
  return true;
}

template <class From>
void fill_narrowest(const From* given, CostData& data) {
  if (fill<From, std::uint8_t>(given, data)) return;
  if constexpr (sizeof(From) > 1) {
    if (fill<From, std::uint16_t>(given, data)) return;
    fill<From, std::conditional_t<std::is_same_v<From, float>, float, double>>(given, data);
  }
}
