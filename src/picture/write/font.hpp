#pragma once

// The letters of a PNG: printable ASCII, all of one width.

namespace labyrinth::detail::picture {

inline constexpr int glyph_width = 5;
/// Capitals fill the first nine rows, and tails hang below them.
inline constexpr int glyph_height = 11;

/// An accented Latin letter loses its accent, and any other character is an empty box.
[[nodiscard]] bool glyph_has(char32_t character, int x, int y);

}  // namespace labyrinth::detail::picture
