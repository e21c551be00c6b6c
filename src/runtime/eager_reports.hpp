#pragma once

namespace labyrinth::detail {

/// For tests: while one lives, every Monitor reports each time that it looks at the clock, so the
/// number of reports depends on the work alone.
class EagerReports {
 public:
  EagerReports() noexcept;
  EagerReports(const EagerReports&) = delete;
  EagerReports& operator=(const EagerReports&) = delete;
  ~EagerReports();
};

}  // namespace labyrinth::detail
