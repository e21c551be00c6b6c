// Union-find over runs, so the time follows the drawing's detail and not its size in pixels.

#include "map/maze/pieces.hpp"

namespace labyrinth::detail {
namespace {

/// Calls visit(word, bits) with the cells of row y at which a run begins, or after which one ended.
template <class Visit>
void for_each_change(const Bitmap& cells, Pieces::Of which, int y, Visit visit) {
  const Word flip = which == Pieces::Of::members ? 0 : all_bits;
  Word before = 0;
  for (int word = 0; word < cells.words(); ++word) {
    Word bits = cells.row(y)[word] ^ flip;
    if (word == cells.words() - 1) bits &= cells.last_word_mask();
    visit(word, bits ^ (bits << 1 | before));
    before = bits >> 63;
  }
  visit(cells.words(), before);
}

}  // namespace

std::optional<Pieces> Pieces::find(const Bitmap& cells, Of which, int most_runs) {
  std::int64_t changes = 0;
  for (int y = 0; y < cells.height(); ++y) {
    for_each_change(cells, which, y, [&](int, Word bits) { changes += std::popcount(bits); });
    if (changes / 2 > most_runs) return std::nullopt;
  }
  Pieces found;
  found.runs_.reserve(static_cast<std::size_t>(changes / 2));
  for (int y = 0; y < cells.height(); ++y) {
    int first = -1;
    for_each_change(cells, which, y, [&](int word, Word bits) {
      for_each_bit(bits, [&](int bit) {
        const int x = 64 * word + bit;
        if (first >= 0) found.runs_.push_back({first, x - 1, static_cast<int>(found.runs_.size())});
        first = first >= 0 ? -1 : x;
      });
    });
    found.starts_.push_back(static_cast<int>(found.runs_.size()));
    if (y > 0) found.join_to_row_above(y);
  }
  found.number_pieces();
  return found;
}

std::optional<int> Pieces::piece_at(Cell cell) const {
  const std::span<const Run> runs = row(cell.y);
  const auto run = std::ranges::lower_bound(runs, cell.x, {}, &Run::last);
  if (run == runs.end() || run->first > cell.x) return std::nullopt;
  return run->piece;
}

int Pieces::root_of(int run) {
  while (runs_[run].piece != run) {
    runs_[run].piece = runs_[runs_[run].piece].piece;
    run = runs_[run].piece;
  }
  return run;
}

void Pieces::join_to_row_above(int y) {
  int above = starts_[y - 1];
  int below = starts_[y];
  while (above < starts_[y] && below < starts_[y + 1]) {
    if (runs_[above].first <= runs_[below].last + 1 &&
        runs_[below].first <= runs_[above].last + 1) {
      const int one = root_of(above);
      const int other = root_of(below);
      runs_[std::max(one, other)].piece = std::min(one, other);
    }
    ++(runs_[above].last < runs_[below].last ? above : below);
  }
}

void Pieces::number_pieces() {
  for (int y = 0; y + 1 < std::ssize(starts_); ++y) {
    for (int index = starts_[y]; index < starts_[y + 1]; ++index) {
      Run& run = runs_[index];
      if (run.piece == index) {
        run.piece = static_cast<int>(pieces_.size());
        pieces_.push_back({{{run.first, y}, {run.last, y}}});
      } else {
        run.piece = runs_[run.piece].piece;
      }
      Piece& piece = pieces_[run.piece];
      piece.bounds.first.x = std::min(piece.bounds.first.x, run.first);
      piece.bounds.last = {std::max(piece.bounds.last.x, run.last), y};
      piece.cells += run.last - run.first + 1;
      ++piece.runs;
    }
  }
}

}  // namespace labyrinth::detail
