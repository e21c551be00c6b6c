#pragma once

// A shore is the closed line between a region and one 8-connected body of wall, followed with the
// region on the right hand. This class numbers the unit edges of the shores in walking order, and
// knows the census's sum up to each. It leaves out shores that cross no row with a piece of an
// end: with a rectangle added, such an island still encloses no piece.

#include <cstdint>

#include "barrier/area.hpp"
#include "barrier/pieces/census.hpp"

namespace labyrinth::detail {

class Shores {
 public:
  using Number = std::uint32_t;

  /// Edges of one direction. Line i holds those that cross row i, or column i.
  class Edges {
   public:
    Edges(int length, int lines, Monitor& monitor);

    void add(int line, int offset) noexcept { members_.set(offset, line); }
    [[nodiscard]] bool has(int line, int offset) const noexcept {
      return members_.test(offset, line);
    }
    /// Makes room for a number for each edge. Call once, after the last add().
    void index(Monitor& monitor);
    [[nodiscard]] Number& number(int line, int offset) noexcept;

    /// Calls visit(offset, number) from offset `first` to `last`. A line off the map is empty.
    template <class Visit>
    void for_each(int line, int first, int last, Visit&& visit) const {
      for (int word = first / 64; word <= last / 64; ++word) {
        const Word bits = members_.row(line)[word];
        for_each_bit(bits & span_mask(word, first, last + 1), [&](int bit) {
          visit(64 * word + bit, numbers_[rank(line, 64 * word + bit)]);
        });
      }
    }

   private:
    [[nodiscard]] std::size_t rank(int line, int offset) const noexcept;

    Bitmap members_;
    Buffer<Number> before_word_;
    Buffer<Number> numbers_;
  };

  Shores(const Bitmap& region, const Census& census, Monitor& monitor);

  [[nodiscard]] const Edges& vertical() const noexcept { return vertical_; }
  [[nodiscard]] const Edges& horizontal() const noexcept { return horizontal_; }
  /// The number just past the last edge of the shore that holds `edge`.
  [[nodiscard]] Number end_of_shore(Number edge) const noexcept;
  /// The census's sum over the edges numbered below `edge`. A whole shore sums to nothing.
  [[nodiscard]] Tally sum_before(Number edge) const noexcept;

 private:
  struct Change {
    Number edge;
    Tally sum;
  };

  Vector<Cell> mark(const Bitmap& region, const Census& census, Monitor& monitor);

  Edges vertical_;
  Edges horizontal_;
  Vector<Number> shore_ends_;
  Vector<Change> changes_;
};

}  // namespace labyrinth::detail
