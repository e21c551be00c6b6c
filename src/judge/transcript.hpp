#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <string_view>

namespace labyrinth::judge {

/// Where answers and warnings go. Calls never overlap, but may come from any thread.
struct Sink {
  /// Takes whole lines. May throw, to stop the run.
  std::function<void(std::string_view lines)> write;
  std::function<void(const std::string& warning)> warn;
};

/// What became of one case.
struct Outcome {
  std::string line{};
  std::string warning{};
  std::exception_ptr failure{};
};

/// Puts outcomes from any number of threads back into input order, up to the first failure.
class Transcript {
 public:
  explicit Transcript(const Sink& sink) : sink_(sink) {}

  /// Cases count from 1.
  void record(std::int64_t number, Outcome outcome);
  /// False if the cases up to `number` are not all recorded in time, unless the run has failed.
  [[nodiscard]] bool wait_for(std::int64_t number, std::chrono::milliseconds patience);
  /// Runs `action` while the sink is not in use. What it throws ends the run.
  void interject(const std::function<void()>& action);
  /// Writes the lines that are ready.
  void flush();
  /// Throws the failure that ended the run, if there is one.
  void throw_if_failed() const {
    if (failed_) std::rethrow_exception(failure_);
  }

 private:
  /// With the exception that is being handled.
  void fail();
  void append(const Outcome& outcome);
  void write_lines();

  const Sink& sink_;
  std::mutex mutex_;
  std::condition_variable advanced_;
  std::atomic<std::int64_t> next_ = 1;
  std::map<std::int64_t, Outcome> early_;
  std::string lines_;
  /// Never changes once `failed_` is set.
  std::exception_ptr failure_;
  std::atomic<bool> failed_ = false;
};

}  // namespace labyrinth::judge
