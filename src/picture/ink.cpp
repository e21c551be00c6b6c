#include "picture/ink.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "text/compose.hpp"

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

constexpr Colour brown{128, 78, 28};
constexpr Colour teal{0, 128, 140};
constexpr Colour violet{112, 60, 170};
constexpr Colour charcoal{30, 32, 36};

// In the order of Ink.
constexpr std::array styles{
    Style{"wall", '#', slate},
    Style{"wall", '#', light_slate},
    Style{"terrain cost", '1', {176, 124, 62}},
    Style{"ice", '~', sky_blue},
    Style{"reachable wall", '%', vermilion},
    Style{"sealed", '~', sky_blue},
    Style{"cost", '0', green},
    Style{"first step", '>', charcoal},
    Style{"out of reach", ';', {170, 165, 160}},
    Style{"stuck", 'x', vermilion},

    Style{"no building", '-', sky_blue},
    Style{"mover", '+', sky_blue},
    Style{"footprint", 'x', orange},
    Style{"allowed", '+', green},
    Style{"longer walk", '1', blue},
    Style{"fence", '|', brown},
    Style{"one-way side", '+', teal},
    Style{"only way out", '>', teal},
    Style{"hole", 'O', charcoal},
    Style{"walk", '*', blue},
    Style{"slide", '=', orange},
    Style{"glide", '-', {0, 60, 120}},
    Style{"jump", '^', purple},
    Style{"link taken", '&', violet},
    Style{"marker", '?', purple},
    Style{"reached", '$', green},
    Style{"link's end", ')', violet},
    Style{"link", '(', violet},
    Style{"door", 'D', purple},
    Style{"door's key", 'd', purple},
    Style{"lock", 'L', orange},
    Style{"key", 'k', orange},
    Style{"waypoint", 'o', vermilion},
    Style{"nearest to goal", 'N', purple},
    Style{"farthest", 'F', vermilion},
    Style{"start", 'S', green},
    Style{"goal", 'G', yellow},
    Style{"missed", '!', vermilion},
    Style{"game lost", 'X', vermilion},
    Style{"square", 'X', vermilion},
    Style{"cut", 'X', vermilion},
    Style{"blocking position", 'X', vermilion},
    Style{"limiting gap", '!', vermilion},
    Style{"limiting end", '!', vermilion},
};
static_assert(styles.size() == ink_count);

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

std::uint8_t Scale::level(double value) const {
  if (high <= low) return static_cast<std::uint8_t>(levels_of(ink) - 1);
  const bool wide = low > 0 && high > 20 * low;
  const double share = wide ? (std::log(value) - std::log(low)) / (std::log(high) - std::log(low))
                            : (value - low) / (high - low);
  return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * (levels_of(ink) - 1)));
}

Colour colour_of(Dot dot) {
  const Colour colour = style(dot.ink).colour;
  if (dot.ink == Ink::heat || dot.ink == Ink::flow) return heat_colour(dot.level);
  if (dot.ink == Ink::terrain)
    return mix(white, colour, dot.level == 0 ? 0 : (dot.level + 1) / 9.0);
  if (dot.ink == Ink::detour) return mix(white, colour, (dot.level + 4) / 12.0);
  return mix(white, colour, static_cast<double>(dot.level) / solid);
}

char glyph_of(Dot dot) {
  if (dot.glyph != 0) return dot.glyph;
  if (dot.ink == Ink::heat) return static_cast<char>('0' + dot.level * 10 / heat_levels);
  if (dot.ink == Ink::wall) return ".,:##"[dot.level];
  return static_cast<char>(style(dot.ink).glyph + (levels_of(dot.ink) > 0 ? dot.level : 0));
}

std::string cost_text(double value) {
  return value >= 1e15 || (value > 0 && value < 0.1) ? compose("{:.3g}", value)
                                                     : number_text(value);
}

std::string number_text(double value) {
  const auto hundredths = static_cast<std::int64_t>(std::fmin(std::fabs(value) * 100 + 0.5, 1e18));
  std::string text = (value < 0 && hundredths > 0 ? "-" : "") + std::to_string(hundredths / 100);
  if (hundredths % 100 != 0) text += {'.', static_cast<char>('0' + hundredths / 10 % 10)};
  if (hundredths % 10 != 0) text += static_cast<char>('0' + hundredths % 10);
  return text;
}

}  // namespace labyrinth::detail::picture
