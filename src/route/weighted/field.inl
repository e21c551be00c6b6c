// Each loop here is written so that the compiler turns it into vector code.

/// Turns one row of stored totals into costs, and counts those reached. The costs may lie over
/// the totals, as long as each lies no later than its own.
template <class T>
RowSummary write_row(const std::byte* stored, int width, double unit, double* costs) {
  using Bits = simd::BitsOf<T>;
  constexpr int chunk = 256;
  constexpr auto flipped = std::bit_cast<Bits>(unreached<T>);
  constexpr auto infinity = std::bit_cast<std::int64_t>(unreached<double>);
  Bits totals[chunk];
  Bits highest = -1;
  Bits missed = 0;
  for (int first = 0; first < width; first += chunk) {
    const int count = std::min(chunk, width - first);
    std::memcpy(totals, stored + first * sizeof(T), count * sizeof(T));
    for (int i = 0; i < count; ++i) {
      const Bits total = totals[i] ^ flipped;
      const Bits if_missed = -Bits{totals[i] == 0};
      missed -= if_missed;
      highest = std::max(highest, total | if_missed);
      if constexpr (std::is_integral_v<T>) {
        const auto cost = __builtin_bit_cast(std::int64_t, (total & ~if_missed) * unit);
        costs[first + i] = __builtin_bit_cast(double, cost | (infinity & if_missed));
      } else {
        costs[first + i] = __builtin_bit_cast(double, total);
      }
    }
  }
  return {width - missed, highest < 0 ? -1 : std::bit_cast<T>(highest) * unit};
}

/// Offers the walks in one heading from `count` cells in a row, all of which have a cell there.
/// Beside a cell that reaches the goal, only a wall has an infinite cost to it.
inline void offer_walks(const FlowRow& row, Heading heading, std::int64_t index, int count,
                        double* __restrict least, std::int64_t* __restrict chosen) {
  const std::ptrdiff_t down = heading.dy * row.pitch;
  const double* const ahead = row.field + down + heading.dx;
  const double* const costs_ahead = row.costs[1 + heading.dy] + heading.dx;
  const double length = heading.diagonal() ? std::numbers::sqrt2 : 1;
  // How many side cells may be walls.
  const int walls_allowed = heading.diagonal() ? static_cast<int>(row.corners) : 2;
  for (int x = 0; x < count; ++x) {
    const double price = (row.leaving * row.costs[1][x] + row.entering * costs_ahead[x]) * length;
    const double total = ahead[x] + price;
    const std::int64_t walls = std::int64_t{row.field[x + heading.dx] == unreached<double>} +
                               std::int64_t{row.field[x + down] == unreached<double>};
    const bool better =
        static_cast<int>(walls <= walls_allowed) & static_cast<int>(total < least[x]);
    least[x] = better ? total : least[x];
    chosen[x] = better ? index : chosen[x];
  }
}
