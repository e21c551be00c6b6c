inline Extent measure(const Bitmap& cells) {
  std::int64_t members = 0;
  std::int64_t run_starts = 0;
  // The guard words are empty, so all rows can be read as one.
  const Word* end = cells.row(cells.height());
  for (const Word* word = cells.row(0); word != end; ++word) {
    const Word west = *word << 1 | word[-1] >> 63;
    const Word north = word[-cells.stride()];
    members += std::popcount(*word);
    run_starts += std::popcount(*word & ~west) + std::popcount(*word & ~north);
  }
  return {.cells = members, .faces = 2 * run_starts};
}
