#pragma once

// What options do to a map after its reader: the same steps at loading, and for a later question.

#include "map/contents.hpp"
#include "map/selector.hpp"

namespace labyrinth::detail {

/// Applies the options' `named`, `weighted`, `inside`, `edits` and `costs`, in that order, and no
/// others. New warnings, marked, follow the map's own.
[[nodiscard]] Map amended(Map map, const LoadOptions& options, Opener open);

/// A reader's work as a finished map: amended, and with warnings for what went unused.
[[nodiscard]] Map finished(Reading reading, const LoadOptions& options, Opener open);

}  // namespace labyrinth::detail
