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

/// For ends of any number of pieces.
[[nodiscard]] std::optional<Square> bisect_squares(const Meeting& meeting, const Bitmap& buildable,
                                                   Monitor& monitor);

}  // namespace labyrinth::detail
