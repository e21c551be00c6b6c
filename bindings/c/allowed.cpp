// A placement mask straight into the caller's buffer.

#include <algorithm>

#include "maps.hpp"

using namespace labyrinth;

const query::Usage& c::allowed_usage() {
  static const query::Usage usage{.name = "allowed",
                                  .summary = "Find where a building may stand",
                                  .groups = {"margin", "building", "search limits"}};
  return usage;
}

namespace {

BuildOptions build_options_of(const lab_map& map, const lab_options* options) {
  if (options == nullptr) return {};
  return c::Request(map, options, c::allowed_usage()).subject(options->caller).build_options();
}

}  // namespace

lab_code lab_allowed(const lab_map* map, const lab_cell* starts, size_t count, const lab_cell* goal,
                     int32_t width, int32_t height, const lab_options* options, uint8_t* allowed,
                     size_t size) {
  return c::guarded(c::caller_of(options).spelling, [&] {
    const Grid& grid = c::not_null(map, "map")->map->grid;
    const std::span<std::uint8_t> bytes = c::over_map(grid, allowed, size, "allowed");
    std::vector<Place> each;
    each.reserve(count);
    for (const auto& [x, y] : c::cells_at(starts, count, "starts")) each.emplace_back(x, y);
    c::not_null(goal, "goal");
    const Place end(goal->x, goal->y);
    const PlacementsResult found =
        placements_each(grid, each, end, {width, height}, build_options_of(*map, options));
    if (found.allowed) return c::write_members(*found.allowed, bytes);
    std::ranges::fill(bytes, 0);
  });
}
