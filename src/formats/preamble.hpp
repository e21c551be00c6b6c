#pragma once

// What people write above a grid: titles, comments and a size line.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace labyrinth::detail {

/// "5", "5 3", "5,3" or "5x3", whose two numbers may come in either order.
struct SizeLine {
  std::int64_t first = 0;
  std::int64_t second = 0;

  [[nodiscard]] bool matches(std::int64_t width, std::int64_t height) const {
    return (first == width && second == height) || (first == height && second == width);
  }
  /// The cause of the error for a grid that does not match.
  [[nodiscard]] std::string mismatch(std::int64_t width, std::int64_t height) const;
};

[[nodiscard]] std::optional<SizeLine> to_size_line(std::string_view line);

/// Whether a line is words rather than cells. `symbols` are the letters known to be cells.
[[nodiscard]] bool reads_as_title(std::string_view line, std::string_view symbols);

/// The line that Markdown puts above and below a block of code.
[[nodiscard]] bool is_code_fence(std::string_view line);

[[nodiscard]] std::string title_warning(std::string_view line, std::int64_t number);

/// More lines than this above a grid are not taken for titles.
inline constexpr int most_title_lines = 32;

}  // namespace labyrinth::detail
