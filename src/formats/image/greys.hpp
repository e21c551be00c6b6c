#pragma once

// What a sample of a picture's rows shows of its greys, to tell when mid-grey is the wrong divide.

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>

namespace labyrinth::detail {

inline constexpr int mid_grey = 128;
/// What map savers write for a cell that was never seen.
inline constexpr int unknown_grey = 205;

class GreySurvey {
 public:
  /// Enough rows to judge by, and too few to slow the reading.
  [[nodiscard]] static bool wants_row(int y, int height) { return y % (height / 64 | 1) == 0; }
  void add_row(std::span<const std::uint8_t> greys);

  /// Half way between the darkest and the lightest grey, if they are far enough apart to see.
  [[nodiscard]] std::optional<int> divide() const;
  /// When lines paler than mid-grey cross much of the picture: a grey that takes them in.
  [[nodiscard]] std::optional<int> pale_lines() const;
  /// Whether it holds the unknown grey, and else only black and white.
  [[nodiscard]] bool is_saved_map() const;

 private:
  std::bitset<256> seen_;
  int rows_with_lines_ = 0;
  int rows_with_pale_lines_ = 0;
  int palest_line_ = 0;
};

}  // namespace labyrinth::detail
