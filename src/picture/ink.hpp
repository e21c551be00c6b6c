#pragma once

// What can be drawn, and how each thing looks in every writer.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace labyrinth::detail::picture {

/// Where two inks meet, the later one shows.
enum class Ink : std::uint8_t {
  wall,
  faded_wall,
  terrain,
  ice,
  reached_wall,
  sealed,
  heat,
  flow,
  out_of_reach,
  stuck,
  no_build,
  mover,
  footprint,
  allowed,
  detour,
  fence,
  one_way,
  arrow,
  hole,
  walk,
  slide,
  glide,
  jump,
  link_move,
  marker,
  reached,
  link_to,
  link_from,
  door,
  door_key,
  lock,
  lock_key,
  waypoint,
  nearest,
  farthest,
  start,
  goal,
  missed,
  lost,
  square,
  cut,
  position,
  gap,
  tight_end,
};
inline constexpr std::size_t ink_count = static_cast<std::size_t>(Ink::tight_end) + 1;

/// The inks that a legend explains with a sample; walls and scales have rules of their own.
inline constexpr std::array legend_order{
    Ink::start,        Ink::goal,      Ink::walk,     Ink::slide,    Ink::glide,
    Ink::jump,         Ink::link_move, Ink::waypoint, Ink::flow,     Ink::mover,
    Ink::nearest,      Ink::farthest,  Ink::missed,   Ink::reached,  Ink::out_of_reach,
    Ink::lost,         Ink::stuck,     Ink::square,   Ink::cut,      Ink::position,
    Ink::footprint,    Ink::allowed,   Ink::no_build, Ink::gap,      Ink::tight_end,
    Ink::reached_wall, Ink::sealed,    Ink::ice,      Ink::hole,     Ink::arrow,
    Ink::one_way,      Ink::fence,     Ink::door,     Ink::door_key, Ink::lock,
    Ink::lock_key,     Ink::link_from, Ink::link_to,  Ink::marker};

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
inline constexpr std::uint8_t faint = 1;
inline constexpr std::uint8_t heat_levels = 20;

/// How strongly an ink tints the cells that it covers.
[[nodiscard]] constexpr std::uint8_t area_level(Ink ink) {
  if (ink == Ink::sealed || ink == Ink::reached_wall ||
      (ink >= Ink::square && ink <= Ink::position))
    return solid;
  const bool under_a_symbol = ink >= Ink::fence && ink <= Ink::lock_key && ink != Ink::door &&
                              ink != Ink::lock && ink != Ink::hole;
  return under_a_symbol || ink == Ink::allowed ? faint : pale;
}

/// The steps of an ink that stands for a number; 0 for any other.
[[nodiscard]] constexpr int levels_of(Ink ink) {
  return ink == Ink::heat ? heat_levels : ink == Ink::terrain || ink == Ink::detour ? 9 : 0;
}

/// The numbers at the two ends of such an ink's steps.
struct Scale {
  Ink ink;
  double low = 0;
  double high = 0;

  /// Steps are equal, or over a wide range each is the same multiple of the one before.
  [[nodiscard]] std::uint8_t level(double value) const;
};

/// One character of a terminal drawing, or one square of an image's backdrop.
struct Dot {
  Ink ink = Ink::wall;
  /// From 0, which is bare floor, to `solid`; or the step on a scale.
  std::uint8_t level = 0;
  /// In place of the ink's own: an arrow, or a marker's initial.
  char glyph = 0;
  friend bool operator==(const Dot&, const Dot&) = default;
};

[[nodiscard]] Colour colour_of(Dot dot);
[[nodiscard]] char glyph_of(Dot dot);

/// To at most two decimals, whatever the locale.
[[nodiscard]] std::string number_text(double value);
/// As number_text, but with an exponent for what is very large or small.
[[nodiscard]] std::string cost_text(double value);

}  // namespace labyrinth::detail::picture
