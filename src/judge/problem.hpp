#pragma once

// The three contest problems: how each writes a case, and which question answers it.

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "labyrinth/error.hpp"
#include "labyrinth/grid.hpp"
#include "labyrinth/question.hpp"
#include "text/compose.hpp"

namespace labyrinth::judge {

using detail::compose;

enum class Problem { minotaur, wallpaper, banana };

enum class Header { width_height, side, rows_columns };

/// What a problem's statement says of its input.
struct Rules {
  Problem problem;
  std::string_view name;
  Header header;
  std::uint8_t free;
  std::uint8_t wall;
  /// Whether start_mark and goal_mark give the ends, rather than two opposite corners.
  bool marked_ends;
  int min_side;
  int max_side;
  std::int64_t max_cases;
};

inline constexpr char start_mark = 'c';
inline constexpr char goal_mark = 'p';
inline constexpr int banana_slides = 3;
inline constexpr int banana_energy = 3;
inline constexpr std::int64_t default_max_cells = std::int64_t{1} << 30;

inline constexpr std::array<Rules, 3> all_rules{{
    {Problem::minotaur, "minotaur", Header::width_height, '.', '#', false, 2, 1500,
     std::numeric_limits<std::int64_t>::max()},
    {Problem::wallpaper, "wallpaper", Header::side, '.', '#', false, 3, 33, 1},
    {Problem::banana, "banana", Header::rows_columns, '0', '1', true, 1, 1000, 100},
}};

constexpr const Rules& rules_of(Problem problem) {
  return all_rules[static_cast<std::size_t>(problem)];
}

constexpr bool is_cell(const Rules& rules, int byte) {
  return byte == rules.free || byte == rules.wall ||
         (rules.marked_ends && (byte == start_mark || byte == goal_mark));
}

/// Throws Error, with the names that exist, for any other.
[[nodiscard]] Problem problem_named(std::string_view name);

/// Throws Error if a map of this size is empty or past a limit.
void check_cells(std::int64_t width, std::int64_t height, std::int64_t max_cells);

struct Case {
  /// From 1.
  std::int64_t number;
  /// Where its header begins.
  Location location;
  Grid grid;
  Cell start;
  Cell goal;
};

/// An error that names the case.
[[nodiscard]] Error case_error(std::int64_t number, const std::string& cause, Location location,
                               Error::Code code = Error::Code::bad_input);
/// `error`, with its code and the options that it mentions, as a fault of the case.
[[nodiscard]] Error case_error(std::int64_t number, const Error& error, Location location);

struct Answer {
  /// As the judge expects it, without the line break.
  std::string line;
  /// The side, the area or the seconds. Empty for "Impossible".
  std::optional<std::int64_t> value{};
  /// Set when the case has no answer under the statement, and `line` is only a convention.
  std::string_view broken_promise{};
};

[[nodiscard]] Answer solve(Problem problem, const Case& one, const Control& control);

}  // namespace labyrinth::judge
