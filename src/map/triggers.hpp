#pragma once

// Level editors wire a button to its door with a property that refers to the door, often by way of
// relays.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "labyrinth/map.hpp"

namespace labyrinth::detail {

/// The NAMES of "via:NAMES". Empty for any other text.
[[nodiscard]] std::optional<std::string_view> via_names(std::string_view text);

class Triggers {
 public:
  /// Follows the markers' properties with these names, between commas. `map` must outlive this.
  Triggers(const Map& map, std::string_view names);

  /// The markers that start a chain of references to the marker that lies at `area`. One to which
  /// another refers is a relay, and starts none.
  [[nodiscard]] std::vector<const Marker*> of(Rect area) const;
  /// The names that no marker has a reference under.
  [[nodiscard]] const std::vector<std::string>& unused() const noexcept { return unused_; }

 private:
  using Corners = std::pair<Cell, Cell>;

  /// By the area that they refer to.
  std::map<Corners, std::vector<const Marker*>> referrers_;
  std::vector<std::string> unused_;
};

}  // namespace labyrinth::detail
