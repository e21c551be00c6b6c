#pragma once

// The options of the questions. Each is declared once, for its own command and for `check`.

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "labyrinth/map.hpp"
#include "labyrinth/route.hpp"

namespace labyrinth::cli {

[[nodiscard]] OptionGroup start_options();
[[nodiscard]] OptionGroup end_options();
[[nodiscard]] OptionGroup move_options();
[[nodiscard]] OptionGroup clearance_options();
[[nodiscard]] OptionGroup build_options();
[[nodiscard]] OptionGroup footprint_options();
[[nodiscard]] OptionGroup wall_options();
[[nodiscard]] OptionGroup load_options();
[[nodiscard]] OptionGroup limit_options();

/// Those options' values, read before any map is. Places and the radius stay text, since their
/// meaning depends on the map.
struct Settings {
  explicit Settings(const Arguments& arguments);

  std::vector<std::string> from;
  std::vector<std::string> to;
  MoveOptions moves;
  std::optional<std::string> radius;
  bool budgets;
  bool round;
  std::vector<std::string> no_build;
  int margin;
  std::optional<Size> footprint;
  bool each;
  std::vector<std::string> entrance;
  std::optional<double> cell_size;
  double height;
  bool outline;
  bool pockets;
  LoadOptions load;
  Control control;
};

}  // namespace labyrinth::cli
