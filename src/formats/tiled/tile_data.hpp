#pragma once

#include <cstdint>
#include <functional>
#include <pugixml.hpp>
#include <span>

namespace labyrinth::detail::tiled {

// The bits of a tile's number that flip it. The diagonal flip swaps x and y, and comes first.
inline constexpr std::uint32_t horizontal_flip = 0x80000000;
inline constexpr std::uint32_t vertical_flip = 0x40000000;
inline constexpr std::uint32_t diagonal_flip = 0x20000000;
/// Clears the bits of a tile's number that flip and turn it.
inline constexpr std::uint32_t gid_mask = 0x0FFFFFFF;

/// Hands `receive` the tile numbers in `holder`, flips and all, in reading order and a batch at a
/// time, so that compressed data never lies unpacked. `data` names the encoding, and is `holder` or
/// its parent. Throws Error unless there are exactly `count`, and never hands over more.
void decode_tiles(pugi::xml_node data, pugi::xml_node holder, std::int64_t count,
                  const std::function<void(std::span<const std::uint32_t>)>& receive);

}  // namespace labyrinth::detail::tiled
