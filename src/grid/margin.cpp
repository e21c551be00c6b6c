#include "grid/margin.hpp"

#include <string>

#include "error/mention.hpp"
#include "grid/places.hpp"
#include "runtime/counted.hpp"

namespace labyrinth::detail {
namespace {

struct WordOfCells {
  int y;
  int word;
  Word bits;
};

}  // namespace

void check_margin(int margin) {
  if (margin < 0) {
    throw Error(Error::Code::bad_option,
                mention("margin") + " must be 0 or more, not " + std::to_string(margin));
  }
}

Bitmap with_margin(const Grid& grid, const Place& end, int margin, Monitor& monitor) {
  const Bitmap& free = free_rows(grid);
  Bitmap reached(grid.width(), grid.height(), monitor);
  Vector<WordOfCells> frontier(monitor);
  Vector<WordOfCells> next(monitor);
  const auto reach = [&](int y, int word, Word bits) {
    const Word fresh = bits & free.row(y)[word] & ~reached.row(y)[word];
    if (fresh == 0) return;
    reached.row(y)[word] |= fresh;
    if (margin > 0) next.push_back({y, word, fresh});
  };
  for_each_word(grid, end, reach);
  for (int step = 0; step < margin && !next.empty(); ++step) {
    frontier.swap(next);
    next.clear();
    for (const auto& [y, word, bits] : frontier) {
      reach(y, word, bits << 1 | bits >> 1);
      reach(y, word - 1, bits << 63);
      reach(y, word + 1, bits >> 63);
      reach(y - 1, word, bits);
      reach(y + 1, word, bits);
    }
    monitor.advance(std::ssize(frontier));
  }
  return reached;
}

}  // namespace labyrinth::detail
