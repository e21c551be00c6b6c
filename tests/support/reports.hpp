#pragma once

// Checks of the progress callback that do not depend on the clock.

#include <gtest/gtest.h>

#include <functional>
#include <thread>

#include "labyrinth/question.hpp"
#include "runtime/eager_reports.hpp"

namespace labyrinth::test {

/// Expects `ask` to report at least `fewest` times, on this thread and with shares from 0 to 1, and
/// to stop when the last of those throws. There is about one report for 65,536 units of work.
inline void expect_reports(int fewest, const std::function<void(const Control&)>& ask) {
  struct Stopped {};
  const detail::EagerReports eager;
  int reports = 0;
  const auto progress = [&, asker = std::this_thread::get_id()](double share) {
    EXPECT_EQ(std::this_thread::get_id(), asker);
    EXPECT_TRUE(share >= 0 && share <= 1) << share;
    if (++reports >= fewest) throw Stopped{};
  };
  EXPECT_THROW(ask({.progress = progress}), Stopped) << "after " << reports << " reports";
}

}  // namespace labyrinth::test
