#pragma once

// Moving AI scenario files: pairs of cells with the published length of the route between them.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "labyrinth/map.hpp"
#include "labyrinth/route.hpp"

namespace labyrinth::detail {

struct Scenario {
  /// In the scenario file, from 1.
  std::int64_t line = 0;
  Cell from;
  Cell to;
  /// The published length. Between different cells, 0 stands for unreachable.
  double expected = 0;
  /// How far a right cost may lie from it, given the digits that the file prints.
  double tolerance = 0;
};

struct ScenarioMismatch {
  Scenario scenario;
  /// Empty when there is no route.
  std::optional<double> cost;
};

struct ScenarioReport {
  std::int64_t scenarios = 0;
  /// In the file's order.
  std::vector<ScenarioMismatch> mismatches;
};

/// The rows that are about `map`. Throws Error for a bad row, or one for a map of another size.
[[nodiscard]] std::vector<Scenario> load_scenarios(const Map& map,
                                                   const std::filesystem::path& path);
[[nodiscard]] std::vector<Scenario> parse_scenarios(const Map& map, std::string_view content);

/// Routes every scenario on `options.control.threads` threads. Diagonal walks are always on, since
/// the published lengths have them. With `prepare`, each thread prepares its Router first.
[[nodiscard]] ScenarioReport run_scenarios(const Grid& grid, const std::vector<Scenario>& scenarios,
                                           MoveOptions options = {}, bool prepare = false);

[[nodiscard]] inline ScenarioReport run_scenarios(const Map& map, const std::filesystem::path& path,
                                                  const MoveOptions& options = {},
                                                  bool prepare = false) {
  return run_scenarios(map.grid, load_scenarios(map, path), options, prepare);
}

}  // namespace labyrinth::detail
