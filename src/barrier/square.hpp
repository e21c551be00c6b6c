#pragma once

// The searches behind block().

#include <compare>
#include <optional>

#include "barrier/site.hpp"

namespace labyrinth::detail {

/// Ordered as block() prefers them: by side, then x, then y.
struct Square {
  int side = 0;
  Cell at;
  friend auto operator<=>(const Square&, const Square&) = default;
};

struct SquareAnswer {
  bool is_already_separated = false;
  std::optional<Square> square;
};

/// For any question on a map of at most 8 by 8 cells.
[[nodiscard]] SquareAnswer try_squares(const Grid& grid, const Place& from, const Place& to,
                                       const BuildOptions& options);

/// Between two cells. With no `buildable`, every free cell but those two is.
[[nodiscard]] SquareAnswer span_shores(const Bitmap& free, const Bitmap* buildable, Cell from,
                                       Cell to, Monitor& monitor);

/// For ends of any number of pieces, given that no side below `least_side` will do.
[[nodiscard]] std::optional<Square> bisect_squares(const Meeting& meeting, const Bitmap& buildable,
                                                   int least_side, Monitor& monitor);

}  // namespace labyrinth::detail
