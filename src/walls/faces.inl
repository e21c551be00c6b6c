using simd::load;
using simd::tally;

inline Extent measure(const Bitmap& cells) {
  // The guard words are empty, so all rows can be read as one.
  const std::span<const Word> words(cells.row(0), cells.row(cells.height()));
  const std::ptrdiff_t stride = cells.stride();
  const std::int64_t run_starts = simd::sum_over(words, [stride]<class Bits>(Bits, const Word* at) {
    const Bits here = load<Bits>(at);
    const Bits west = here << 1 | load<Bits>(at - 1) >> 63;
    return tally(here & ~west) + tally(here & ~load<Bits>(at - stride));
  });
  return {.cells = count_bits(words), .faces = 2 * run_starts};
}
