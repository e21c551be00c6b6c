#pragma once

#include "route/field.hpp"

namespace labyrinth::detail {

/// The squares of 2 by 2 free cells, of which narrow corridors have none.
[[nodiscard]] std::int64_t count_open_squares(const Grid& grid);

/// For plain four-way walks.
void fill_corridor_field(const Grid& grid, const Place& from, Field& field, Monitor& monitor);

}  // namespace labyrinth::detail
