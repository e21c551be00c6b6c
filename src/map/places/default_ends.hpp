#pragma once

#include <optional>
#include <string>

#include "labyrinth/map.hpp"

namespace labyrinth::detail {

/// A warning for a map that marks only the other end, and has a marker to spare that its author
/// may have meant for this one. `option` is "from" or "to". A letter that a cost or rule names is
/// not spare.
[[nodiscard]] std::optional<std::string> doubt_about_default(const Map& map,
                                                             std::string_view option,
                                                             const DefaultEnd& chosen,
                                                             const LoadOptions& options);

}  // namespace labyrinth::detail
