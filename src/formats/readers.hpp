#pragma once

// One reader for each format, and what they share. load.cpp holds the table that picks one.

#include <cstdint>
#include <string_view>

#include "formats/source.hpp"
#include "grid/bitmap.hpp"
#include "labyrinth/map.hpp"

namespace labyrinth::detail {

/// Whether a size is the whole map's, or that of the part read so far.
enum class Extent { whole, so_far };

/// Throws Error for a size that is empty or past a limit.
void check_cells(const Source& source, std::int64_t width, std::int64_t height,
                 const LoadOptions& options, Extent extent = Extent::whole);

/// A map of nothing but a grid, with free cells and walls swapped if the options ask.
[[nodiscard]] Map make_map(Bitmap free, const LoadOptions& options);

// `head` is the start of the file, and for a text format is already UTF-8.

[[nodiscard]] Map read_text_grid(Source& source, const LoadOptions& options);

[[nodiscard]] bool is_moving_ai(std::string_view head);
[[nodiscard]] Map read_moving_ai(Source& source, const LoadOptions& options);

}  // namespace labyrinth::detail
