#pragma once

// One reader for each format, and what they share. load.cpp holds the table that picks one.

#include <cstdint>
#include <string_view>

#include "formats/source.hpp"
#include "grid/bitmap.hpp"
#include "map/contents.hpp"

namespace labyrinth::detail {

/// Whether a size is the whole map's, or that of the part read so far.
enum class Extent { whole, so_far };

/// Throws Error for a size that is empty or past a limit.
void check_cells(const Source& source, std::int64_t width, std::int64_t height,
                 const LoadOptions& options, Extent extent = Extent::whole);

/// A map of nothing but a grid, with free cells and walls swapped if the options ask.
[[nodiscard]] Map make_map(Bitmap free, const LoadOptions& options);

/// How much of a file's start, its head, is looked at to tell its format.
inline constexpr std::size_t head_bytes = 4096;

/// Throws Error if the head is that of a known kind of file that is not read.
void refuse_foreign(const Source& source, std::string_view head);

[[nodiscard]] bool is_png(std::string_view head);
[[nodiscard]] bool is_jpeg(std::string_view head);
[[nodiscard]] bool is_bmp(std::string_view head);
[[nodiscard]] bool is_netpbm(std::string_view head);
[[nodiscard]] bool is_ros(std::string_view head);
[[nodiscard]] bool is_moving_ai(std::string_view head);
[[nodiscard]] bool is_ldtk(std::string_view head);
[[nodiscard]] bool is_tiled(std::string_view head);
[[nodiscard]] bool is_table(std::string_view head);
[[nodiscard]] bool is_bracketed(std::string_view head);
[[nodiscard]] bool is_npy(std::string_view head);
[[nodiscard]] bool is_esri_grid(std::string_view head);
[[nodiscard]] bool is_lattice(std::string_view head);
/// Whether digits between blanks, which a text grid may hold too, give way to wider numbers past
/// the head. The source stays where it is.
[[nodiscard]] bool turns_into_table(Source& source, const LoadOptions& options);

// Each takes a source on which decode_text() has been called.
[[nodiscard]] Reading read_image(Source& source, const LoadOptions& options);
[[nodiscard]] Reading read_ros(Source& source, const LoadOptions& options);
[[nodiscard]] Reading read_moving_ai(Source& source, const LoadOptions& options);
[[nodiscard]] Reading read_ldtk(Source& source, const LoadOptions& options);
[[nodiscard]] Reading read_tiled(Source& source, const LoadOptions& options);
[[nodiscard]] Reading read_table(Source& source, const LoadOptions& options);
[[nodiscard]] Reading read_text_grid(Source& source, const LoadOptions& options);
[[nodiscard]] Reading read_bracketed(Source& source, const LoadOptions& options);
[[nodiscard]] Reading read_npy(Source& source, const LoadOptions& options);
[[nodiscard]] Reading read_esri_grid(Source& source, const LoadOptions& options);
[[nodiscard]] Reading read_lattice(Source& source, const LoadOptions& options);

}  // namespace labyrinth::detail
