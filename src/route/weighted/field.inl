// The rows of a field of costs, and of its flow.

/// Turns one row of stored totals into costs, and counts those reached. The costs may lie over the
/// totals: narrow totals must begin no later than they do, and wide ones no earlier.
template <class T>
RowSummary write_row(const std::byte* stored, int width, double unit, double* costs) {
  using Bits = simd::BitsOf<T>;
  using simd::Pack;
  constexpr int lanes = simd::pack_size<T>;
  constexpr auto flipped = std::bit_cast<Bits>(unreached<T>);
  Pack<Bits> highest = Pack<Bits>{} - 1;
  Pack<Bits> missed{};
  const auto convert = [&](const void* from, double* to) {
    Pack<Bits> totals;
    std::memcpy(&totals, from, sizeof totals);
    const Pack<Bits> if_missed = totals == 0;
    totals ^= flipped;
    missed -= if_missed;
    highest = simd::greater(highest, totals | if_missed);
    if constexpr (std::is_integral_v<T>) {
      for (int half = 0; half < 2; ++half) {
        const Pack<double> wide = simd::half_as_doubles(totals, half);
        const Pack<double> cost = wide == unreached<T> ? unreached<double> : wide * unit;
        std::memcpy(to + half * simd::pack_size<double>, &cost, sizeof cost);
      }
    } else {
      std::memcpy(to, &totals, sizeof totals);
    }
  };
  // The last few cells go through a pack of their own, which is padded with cells out of reach.
  const int whole = width - width % lanes;
  Bits last_totals[lanes]{};
  double last_costs[lanes];
#pragma GCC unroll 8
  for (int i = 0; i < lanes; ++i) {
    if (whole + i < width)
      std::memcpy(last_totals + i, stored + (whole + i) * sizeof(T), sizeof(T));
  }
  convert(last_totals, last_costs);
  if constexpr (std::is_integral_v<T>) {
    for (int x = whole - lanes; x >= 0; x -= lanes) convert(stored + x * sizeof(T), costs + x);
  } else {
    for (int x = 0; x < whole; x += lanes) convert(stored + x * sizeof(T), costs + x);
  }
#pragma GCC unroll 8
  for (int i = 0; i < lanes; ++i) {
    if (whole + i < width) costs[whole + i] = last_costs[i];
  }
  RowSummary summary{whole + lanes, -1};
  for (int i = 0; i < lanes; ++i) {
    summary.reached -= missed[i];
    if (highest[i] >= 0) {
      summary.highest = std::max(summary.highest, std::bit_cast<T>(Bits{highest[i]}) * unit);
    }
  }
  return summary;
}

/// Offers the walks in one heading from `count` cells in a row, all of which have a cell there.
/// Beside a cell that reaches the goal, only a wall has an infinite cost to it. The loop is written
/// so that the compiler turns it into vector code.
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
