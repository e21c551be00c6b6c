#pragma once

// A move's saving is the height that it loses on a Slope, less the 1 that it costs. An ability's
// price is the most that it saves anywhere on the map, and its regret is how far it falls short.

#include <array>
#include <optional>

#include "route/sheets/lanes.hpp"
#include "route/slope/slope.hpp"

namespace labyrinth::detail {

/// Regrets this large are all alike.
inline constexpr int hopeless = 255;

/// What the abilities from one cell promise.
struct Prospects {
  /// `hopeless`, less the regret that the cell's longest slide would have if it ran straight down.
  /// Just `hopeless` if such a slide would save the price or more.
  std::uint8_t slide;
  /// False if the regret of every jump is hopeless.
  bool jump;
};

struct Prices {
  int slide = 0;
  /// By the walls that the jump clears.
  std::array<int, short_jump + 1> jump{};
  /// By units of energy, however they are split between jumps.
  std::array<int, short_jump + 1> energy{};
  /// By spot.
  Buffer<Prospects> prospects;
};

/// For at most three units of energy. Empty if a jump leads off the slope.
[[nodiscard]] std::optional<Prices> find_prices(const Grid& grid, const Slope& slope,
                                                const MoveOptions& options, Monitor& monitor);

}  // namespace labyrinth::detail
