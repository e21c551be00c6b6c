#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "judge/families.hpp"
#include "judge/problem.hpp"

namespace labyrinth::judge {

struct Recipe {
  std::string family;
  Size size;
  std::uint64_t seed = 1;
  /// What is left empty takes the family's default.
  Style style{};
  /// Swaps rows and columns of the pattern, keeping the size.
  bool turned = false;
  /// Empty for bare rows of '.' and '#'.
  std::optional<Problem> problem{};
  /// Takes marked ends from anywhere that the corners can walk to.
  bool random_ends = false;
  /// The cases have the seeds `seed`, `seed + 1` and so on.
  std::int64_t cases = 1;
  std::int64_t max_cells = default_max_cells;
  /// Hears of the progress in drawing each map.
  Control control{};
};

/// The corners are free, and a walk joins them unless the problem is wallpaper, which promises
/// none. Throws Error for a recipe that makes no sense.
[[nodiscard]] Grid generate_grid(const Recipe& recipe);

/// Hands the recipe's text to `write`, in large pieces.
void generate(const Recipe& recipe, const std::function<void(std::string_view)>& write);

}  // namespace labyrinth::judge
