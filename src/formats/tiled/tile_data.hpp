#pragma once

#include <cstdint>
#include <functional>
#include <pugixml.hpp>
#include <span>

namespace labyrinth::detail::tiled {

/// Clears the bits of a tile's number that flip and turn it.
inline constexpr std::uint32_t gid_mask = 0x0FFFFFFF;

/// Hands `receive` the tile numbers in `holder`, in reading order and a batch at a time, so that
/// compressed data never lies unpacked. `data` names the encoding, and is `holder` or its parent.
/// Throws Error unless there are exactly `count`, and never hands over more.
void decode_tiles(pugi::xml_node data, pugi::xml_node holder, std::int64_t count,
                  const std::function<void(std::span<const std::uint32_t>)>& receive);

}  // namespace labyrinth::detail::tiled
