#pragma once

// What can be drawn, and how each thing looks in every writer.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace labyrinth::detail::picture {

/// Where two inks meet, the later one shows.
enum class Ink : std::uint8_t {
  wall,
  faded_wall,
  reached_wall,
  sealed,
  heat,
  no_build,
  mover,
  footprint,
  walk,
  slide,
  jump,
  marker,
  nearest,
  farthest,
  start,
  goal,
  square,
  cut,
  position,
  gap,
  tight_end,
};

/// The inks that a legend explains with a sample; walls and heat have rules of their own.
inline constexpr std::array legend_order{
    Ink::start,    Ink::goal,     Ink::walk,      Ink::slide,        Ink::jump,     Ink::mover,
    Ink::nearest,  Ink::farthest, Ink::square,    Ink::cut,          Ink::position, Ink::footprint,
    Ink::no_build, Ink::gap,      Ink::tight_end, Ink::reached_wall, Ink::sealed,   Ink::marker};

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  friend bool operator==(const Colour&, const Colour&) = default;
};

inline constexpr Colour white{255, 255, 255};
inline constexpr Colour black{0, 0, 0};

/// `share` of the way from one colour to the other.
[[nodiscard]] Colour mix(Colour from, Colour to, double share);

struct Style {
  std::string_view legend;
  char glyph;
  Colour colour;
};

[[nodiscard]] const Style& style(Ink ink);

inline constexpr std::uint8_t solid = 4;
inline constexpr std::uint8_t pale = 2;
inline constexpr std::uint8_t heat_levels = 20;

/// One character of a terminal drawing, or one square of an image's backdrop.
struct Dot {
  Ink ink = Ink::wall;
  /// From 0, which is bare floor, to `solid`. For heat: the step on the scale.
  std::uint8_t level = 0;
  friend bool operator==(const Dot&, const Dot&) = default;
};

[[nodiscard]] Colour colour_of(Dot dot);
[[nodiscard]] char glyph_of(Dot dot);

/// To at most two decimals, whatever the locale.
[[nodiscard]] std::string number_text(double value);

}  // namespace labyrinth::detail::picture
