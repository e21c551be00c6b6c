#include "route/abilities.hpp"

namespace labyrinth::detail {
namespace {

/// Up to this many words are quicker to scan than to look up.
constexpr int most_words_to_scan = 16;

}  // namespace

int Abilities::long_free_run(Cell cell, Heading heading) const {
  const bool down = heading.dx == 0;
  const int line = down ? cell.x : cell.y;
  const int at = down ? cell.y : cell.x;
  const int step = heading.dx + heading.dy;
  const Word* const words = lines_[down]->row(line);
  int word = at / 64;
  Word walls = ~words[word] & (step > 0 ? all_bits << at % 64 : ~(all_bits << at % 64));
  for (int scanned = 0; walls == 0; ++scanned) {
    if (scanned == most_words_to_scan) {
      const Stretch stretch = stretch_at(down, line, word);
      word = step > 0 ? stretch.end - 1 : stretch.first;
    }
    word += step;
    walls = ~words[word];
  }
  return step > 0 ? 64 * word + std::countr_zero(walls) - at - 1
                  : at - 64 * word - 64 + std::countl_zero(walls);
}

Abilities::Stretch Abilities::stretch_at(bool down, int line, int word) const {
  const Bitmap& lines = *lines_[down];
  if (stretches_[down].size() == 0) {
    stretches_[down] = monitor_->buffer<Stretch>(
        static_cast<std::uint64_t>(lines.words()) * lines.height(), Touch::sparse);
  }
  Stretch* const known = &stretches_[down][static_cast<std::size_t>(lines.words()) * line];
  if (known[word].end == 0) {
    Stretch found{word, word};
    while (lines.row(line)[found.first - 1] == all_bits) --found.first;
    while (lines.row(line)[found.end] == all_bits) ++found.end;
    std::fill(known + found.first, known + found.end, found);
  }
  return known[word];
}

}  // namespace labyrinth::detail
