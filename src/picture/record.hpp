#pragma once

// Puts the parts of an answer into a Scene. Each throws Error for what does not fit its map.

#include <span>
#include <string_view>

#include "labyrinth/barrier.hpp"
#include "labyrinth/route.hpp"
#include "picture/scene.hpp"

namespace labyrinth::detail::picture {

void check_fits(bool fits);
void check_fits(const Scene& scene, const Mask& mask);
void check_inside(const Scene& scene, Rect rect);

/// Widens the bounds of the answer, which a terminal drawing keeps in view.
void focus_on(Scene& scene, Rect rect);

void add_area(Scene& scene, Area area);
/// False, and adds nothing, when no free cell is among them.
bool add_cells(Scene& scene, Dot dot, const Mask& cells);
void add_pin(Scene& scene, Ink ink, Cell cell);
void add_end(Scene& scene, Ink ink, const Place& place, std::string_view role);
/// Adds a rectangle of `size` at each corner. Those that follow each other down a column merge.
void add_obstacles(Scene& scene, Dot dot, std::span<const Cell> corners, Size size);
void add_moves(Scene& scene, Cell at, std::span<const Move> moves);
void add_detours(Scene& scene, std::span<const Detour> detours);
void record_rules(Scene& scene, const Rules& rules);

[[nodiscard]] Heat sample_heat(const Grid& grid, const DistanceResult& result);

}  // namespace labyrinth::detail::picture
