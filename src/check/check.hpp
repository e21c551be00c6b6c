#pragma once

// `check`: many maps against a list of requirements.

#include <functional>
#include <vector>

#include "check/checklist.hpp"
#include "check/map_files.hpp"

namespace labyrinth::query {

[[nodiscard]] const Usage& check_usage();

/// All are called on the thread that calls check(), and may throw to stop it.
struct CheckListener {
  /// May be empty.
  std::function<void(const std::vector<MapFile>& maps)> begin;
  /// Some ten times a second at least.
  std::function<void(std::size_t done, std::size_t maps)> progress;
  /// For each map, in order.
  std::function<void(const Verdict& verdict)> report;
  Warn warn;
};

void check(const Checklist& checklist, const CheckListener& listener);

/// A verdict's JSON object, which refers to both.
[[nodiscard]] Fields report_fields(const Checklist& checklist, const Verdict& verdict);

}  // namespace labyrinth::query
