#include "picture/ink.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace labyrinth::detail::picture {
namespace {

// Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness.
constexpr Colour orange{230, 159, 0};
constexpr Colour sky_blue{86, 180, 233};
constexpr Colour green{0, 158, 115};
constexpr Colour yellow{240, 228, 66};
constexpr Colour blue{0, 114, 178};
constexpr Colour vermilion{213, 94, 0};
constexpr Colour purple{204, 121, 167};

constexpr Colour slate{78, 82, 90};
constexpr Colour light_slate{184, 187, 193};

// In the order of Ink.
constexpr std::array styles{
    Style{"wall", '#', slate},
    Style{"wall", '#', light_slate},
    Style{"reachable wall", '%', vermilion},
    Style{"sealed", '~', sky_blue},
    Style{"cost", '0', green},
    Style{"no building", '-', sky_blue},
    Style{"mover", '+', sky_blue},
    Style{"footprint", 'x', orange},
    Style{"walk", '*', blue},
    Style{"slide", '=', orange},
    Style{"jump", '^', purple},
    Style{"marker", '?', purple},
    Style{"nearest to goal", 'N', purple},
    Style{"farthest", 'F', vermilion},
    Style{"start", 'S', green},
    Style{"goal", 'G', yellow},
    Style{"square", 'X', vermilion},
    Style{"cut", 'X', vermilion},
    Style{"blocking position", 'X', vermilion},
    Style{"limiting gap", '!', vermilion},
    Style{"limiting end", '!', vermilion},
};
static_assert(styles.size() == static_cast<std::size_t>(Ink::tight_end) + 1);

/// Darkens steadily, so that it reads without any sense of hue.
Colour heat_colour(int level) {
  constexpr std::array<Colour, 4> stops{
      {{253, 240, 130}, {130, 210, 130}, {40, 160, 180}, {45, 85, 200}}};
  const double along = level * (stops.size() - 1.0) / (heat_levels - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
  return mix(stops.at(stop), stops.at(stop + 1), along - static_cast<double>(stop));
}

}  // namespace

Colour mix(Colour from, Colour to, double share) {
  const auto channel = [share](int first, int second) {
    return static_cast<std::uint8_t>(std::lround(first + (second - first) * share));
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

const Style& style(Ink ink) { return styles.at(static_cast<std::size_t>(ink)); }

Colour colour_of(Dot dot) {
  if (dot.ink == Ink::heat) return heat_colour(dot.level);
  return mix(white, style(dot.ink).colour, static_cast<double>(dot.level) / solid);
}

char glyph_of(Dot dot) {
  if (dot.ink == Ink::heat) return static_cast<char>('0' + dot.level * 10 / heat_levels);
  if (dot.ink == Ink::wall) return ".,:##"[dot.level];
  return style(dot.ink).glyph;
}

std::string number_text(double value) {
  const auto hundredths = static_cast<std::int64_t>(std::fmin(std::fabs(value) * 100 + 0.5, 1e18));
  std::string text = (value < 0 && hundredths > 0 ? "-" : "") + std::to_string(hundredths / 100);
  if (hundredths % 100 != 0) text += {'.', static_cast<char>('0' + hundredths / 10 % 10)};
  if (hundredths % 10 != 0) text += static_cast<char>('0' + hundredths % 10);
  return text;
}

}  // namespace labyrinth::detail::picture
