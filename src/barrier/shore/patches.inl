using simd::Batch;
using simd::load;

inline void load_patch(const Bitmap& source, Coordinates index, Plot& patch) {
  const int left = patch_side * index[0] - 1;
  const int top = patch_side * index[1] - 1;
  const int rows = std::min(64, source.height() - top);
  const int shift = left & 63;
  const Word* words = source.row(top) + (left >> 6);
  const std::ptrdiff_t stride = source.stride();
  Word any = 0;
  Word every = rows == 64 ? all_bits : 0;
  for (int i = 0; i < rows; ++i, words += stride) {
    const Word row = words[0] >> shift | words[1] << 1 << (63 - shift);
    patch.cells[0][i] = row;
    any |= row;
    every &= row;
  }
  patch.is_open = every == all_bits;
  if (any == 0 || patch.is_open) {
    patch.cells[1] = patch.cells[0];
  } else {
    simd::transpose(patch.cells[0], patch.cells[1]);
  }
}

inline void survey_lines(MarkedPatch& patch, Axis axis) {
  std::array<Word, 2> marked{};
  std::array<Word, 2> floors{};
  const Word* const cells = patch.cells[axis].data();
  for (std::size_t next = 0; next < patch_side; next += simd::batch_size) {
    // The last batch overlaps the one before.
    const std::size_t i = std::min(next, patch_side - simd::batch_size);
    const Batch edges = load<Batch>(cells + i) & ~load<Batch>(cells + i + 1);
    for (const std::size_t colour : {0, 1}) {
      const Batch marks = load<Batch>(&patch.marks[axis][colour][i]) & patch_points;
      marked[colour] |= simd::nonzero_lanes(marks) << i;
      floors[colour] |= simd::nonzero_lanes(marks & (edges | edges >> 1)) << i;
    }
  }
  patch.marked_lines = marked;
  patch.floor_lines = floors;
}
