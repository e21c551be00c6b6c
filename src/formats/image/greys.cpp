#include "formats/image/greys.hpp"

#include <algorithm>

namespace labyrinth::detail {
namespace {

/// How much darker than both its sides a line is. JPEG's ripples stay below this.
constexpr int line_contrast = 56;
constexpr int visible_contrast = 16;

}  // namespace

void GreySurvey::add_row(std::span<const std::uint8_t> greys) {
  int lines = 0;
  int pale_lines = 0;
  int palest = 0;
  // The lightest grey since the last line, or within a line the darkest.
  int extreme = 0;
  bool in_line = false;
  int before = -1;
  for (const int grey : greys) {
    if (grey == before) continue;
    before = grey;
    seen_[grey] = true;
    if ((in_line ? grey - extreme : extreme - grey) < line_contrast) {
      extreme = in_line ? std::min(extreme, grey) : std::max(extreme, grey);
      continue;
    }
    if (in_line) {
      ++lines;
      pale_lines += extreme >= mid_grey ? 1 : 0;
      palest = std::max(palest, extreme);
    }
    in_line = !in_line;
    extreme = grey;
  }
  rows_with_lines_ += lines > 0 ? 1 : 0;
  if (pale_lines == 0 || 10 * pale_lines < lines) return;
  ++rows_with_pale_lines_;
  palest_line_ = std::max(palest_line_, palest);
}

std::optional<int> GreySurvey::divide() const {
  int darkest = 255;
  int lightest = 0;
  for (int grey = 0; grey < 256; ++grey) {
    if (!seen_[grey]) continue;
    darkest = std::min(darkest, grey);
    lightest = grey;
  }
  if (lightest - darkest < visible_contrast) return std::nullopt;
  return (darkest + lightest) / 2;
}

std::optional<int> GreySurvey::pale_lines() const {
  if (rows_with_pale_lines_ < 4 || 3 * rows_with_pale_lines_ < rows_with_lines_)
    return std::nullopt;
  return palest_line_ + line_contrast / 4;
}

bool GreySurvey::is_saved_map() const {
  std::bitset<256> others = seen_;
  for (const int grey : {0, unknown_grey, 254}) others[grey] = false;
  return seen_[unknown_grey] && seen_[254] && others.none();
}

}  // namespace labyrinth::detail
