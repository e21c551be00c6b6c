// Runs scenarios on several threads, each with its own router, taking rows from one counter.

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <exception>
#include <system_error>
#include <thread>
#include <utility>

#include "formats/scenarios.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {
namespace {

bool agrees(const Scenario& scenario, std::optional<double> cost) {
  if (!cost) return scenario.expected == 0 && scenario.from != scenario.to;
  return std::abs(*cost - scenario.expected) <= scenario.tolerance;
}

}  // namespace

ScenarioReport run_scenarios(const Grid& grid, const std::vector<Scenario>& scenarios,
                             MoveOptions options, bool prepare) {
  using Clock = std::chrono::steady_clock;
  const std::size_t count = scenarios.size();
  const auto progress = std::exchange(options.control.progress, nullptr);
  const auto threads =
      std::min<std::size_t>(resolve_threads(options.control.threads), count / 16 + 1);
  options.diagonal = true;
  options.control.threads = 1;

  std::vector<std::optional<double>> costs(count);
  std::vector<std::exception_ptr> failures(threads);
  std::atomic<std::size_t> next = 0;
  const auto work = [&](std::size_t thread) {
    try {
      // The asking thread also reports from within one long piece of work.
      MoveOptions own = options;
      if (thread == 0 && progress) {
        own.control.progress = [&](double) {
          progress(static_cast<double>(std::min(next.load(), count)) / static_cast<double>(count));
        };
      }
      Router router(grid, own);
      if (prepare) router.prepare();
      Clock::time_point reported = Clock::now();
      for (std::size_t i = next++; i < count; i = next++) {
        const Scenario& row = scenarios[i];
        if (grid.is_free(row.from) && grid.is_free(row.to))
          costs[i] = router.cost(row.from, row.to);
        if (thread == 0 && progress && Clock::now() - reported > std::chrono::milliseconds(50)) {
          progress(static_cast<double>(i) / static_cast<double>(count));
          reported = Clock::now();
        }
      }
    } catch (...) {
      failures[thread] = std::current_exception();
      next = count;
    }
  };
  {
    std::vector<std::jthread> others;
    try {
      while (others.size() + 1 < threads)
        others.push_back(start_thread([&work, number = others.size() + 1] { work(number); }));
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do.
    }
    work(0);
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }

  ScenarioReport report{std::ssize(scenarios), {}};
  for (std::size_t i = 0; i < count; ++i) {
    if (!agrees(scenarios[i], costs[i])) report.mismatches.push_back({scenarios[i], costs[i]});
  }
  return report;
}

}  // namespace labyrinth::detail
