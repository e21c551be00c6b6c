#pragma once

// The connected pieces of a set of cells, where cells that touch at a corner are joined.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "grid/bitmap.hpp"

namespace labyrinth::detail {

struct Piece {
  Rect bounds;
  std::int64_t cells = 0;
  /// Its stretches along rows, which tell a plain outline from an intricate one.
  int runs = 0;

  [[nodiscard]] int width() const { return bounds.last.x - bounds.first.x + 1; }
  [[nodiscard]] int height() const { return bounds.last.y - bounds.first.y + 1; }
  [[nodiscard]] int extent() const { return std::max(width(), height()); }
};

class Pieces {
 public:
  /// Cells side by side in one row, both ends included.
  struct Run {
    int first;
    int last;
    /// An index into all().
    int piece;
  };
  enum class Of { members, others };

  /// Empty, and quickly so, when the cells make more than `most_runs`.
  [[nodiscard]] static std::optional<Pieces> find(const Bitmap& cells, Of which, int most_runs);

  /// In the reading order of their first cells.
  [[nodiscard]] const std::vector<Piece>& all() const noexcept { return pieces_; }
  [[nodiscard]] std::span<const Run> row(int y) const {
    return {runs_.data() + starts_[y], runs_.data() + starts_[y + 1]};
  }
  [[nodiscard]] std::optional<int> piece_at(Cell cell) const;

  /// Calls visit(cell) for each cell of one piece.
  template <class Visit>
  void for_each_cell(int piece, Visit visit) const {
    for (int y = pieces_[piece].bounds.first.y; y <= pieces_[piece].bounds.last.y; ++y) {
      for (const Run& run : row(y)) {
        for (int x = run.first; run.piece == piece && x <= run.last; ++x) visit(Cell{x, y});
      }
    }
  }

 private:
  int root_of(int run);
  void join_to_row_above(int y);
  void number_pieces();

  /// Until the pieces are numbered, a run's `piece` is an earlier run of its piece, or itself.
  std::vector<Run> runs_;
  std::vector<int> starts_{0};
  std::vector<Piece> pieces_;
};

}  // namespace labyrinth::detail
