#pragma once

// Cases pasted from a web page, whose cells follow the header on the same line. Where cells are
// digits, only looking ahead tells where the header stops.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "judge/input.hpp"
#include "judge/problem.hpp"

namespace labyrinth::judge {

/// Ctrl-Z, with which DOS ended a text file.
inline constexpr int end_of_file_mark = 0x1A;

constexpr bool ends_line(int byte) {
  return is_line_break(byte) || byte == Input::end || byte == end_of_file_mark;
}

/// The first offset from `ahead` on that holds no blank.
[[nodiscard]] std::size_t past_blanks(Input& input, std::size_t ahead);

/// Whether a case may stop `ahead`: there the line ends or another header begins.
[[nodiscard]] bool case_can_end(Input& input, const Rules& rules, std::size_t ahead);

/// With the input at the number of columns: each count of digits that this number can have, such
/// that the rest of the line starts with a whole case of `rows` rows and marked ends.
[[nodiscard]] std::vector<std::size_t> fitting_splits(Input& input, const Rules& rules,
                                                      std::int64_t rows, std::int64_t max_cells);

}  // namespace labyrinth::judge
