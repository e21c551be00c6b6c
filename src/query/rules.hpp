#pragma once

// The options that give a game its rules.

#include "query/subject.hpp"

namespace labyrinth::query {

/// Whether the second value of an option stands for the value of the property in its first.
[[nodiscard]] bool is_own(const Value& value);

/// With the map's own fences.
[[nodiscard]] Rules rules_of(const Subject& subject);

}  // namespace labyrinth::query
