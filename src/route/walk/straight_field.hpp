#pragma once

#include "route/field.hpp"

namespace labyrinth::detail {

/// For plain four-way walks.
void fill_straight_field(const Grid& grid, const Place& from, Field& field, Monitor& monitor);

}  // namespace labyrinth::detail
