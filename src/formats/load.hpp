#pragma once

// Loading for front ends, which spell the options that a warning mentions in their own way.

#include <filesystem>
#include <string_view>

#include "labyrinth/map.hpp"

namespace labyrinth::detail {

/// Throws Error unless `name` is a format's, or one of its extensions.
void check_format(std::string_view name);

/// As load and parse_map, with the mentions in the map's warnings still marked.
[[nodiscard]] Map load_marked(const std::filesystem::path& path, const LoadOptions& options);
[[nodiscard]] Map parse_marked(std::string_view content, const std::filesystem::path& name,
                               const LoadOptions& options);

}  // namespace labyrinth::detail
