#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "boundary.hpp"
#include "query/value.hpp"

/// A value, and whatever has been handed out of it, which must stay where it is.
struct lab_value {
  labyrinth::query::Value value;
  mutable std::map<std::size_t, lab_value> items{};
  mutable std::optional<std::vector<labyrinth::Cell>> cells{};
  mutable std::vector<std::uint8_t> mask{};
};

namespace labyrinth::c {

// The library's arrays are handed out as they lie.
static_assert(sizeof(lab_cell) == sizeof(Cell) && sizeof(lab_step) == sizeof(Step));
static_assert(sizeof(lab_move) == sizeof(Move) && offsetof(lab_move, to) == offsetof(Move, to));
static_assert(MoveKind{LAB_WALK} == MoveKind::walk && MoveKind{LAB_SLIDE} == MoveKind::slide &&
              MoveKind{LAB_JUMP} == MoveKind::jump && MoveKind{LAB_GLIDE} == MoveKind::glide &&
              MoveKind{LAB_LINK} == MoveKind::link);

}  // namespace labyrinth::c
