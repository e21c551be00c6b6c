#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "labyrinth/question.hpp"
#include "platform/threads.hpp"
#include "runtime/buffer.hpp"
#include "runtime/reservation.hpp"

namespace labyrinth::detail {

/// Holds one question to its Control: hands out its memory and reports its progress. Any of the
/// question's threads may take memory; the rest is for one thread.
class Monitor {
 public:
  /// `expected_work` is a guess at the total that advance() will be given.
  Monitor(const Control& control, std::int64_t expected_work);

  /// Each of these throws Error if the total would pass the limit.
  template <class T>
  [[nodiscard]] Buffer<T> buffer(std::uint64_t size, Touch touch = Touch::dense) const {
    return Buffer<T>(size, touch, hold(bytes_of<T>(size)));
  }
  /// For memory that cannot count itself, such as a vector in an answer.
  [[nodiscard]] Reservation hold(std::uint64_t bytes) const { return {allowance_, bytes}; }
  [[nodiscard]] const std::shared_ptr<Allowance>& allowance() const noexcept { return allowance_; }

  /// For another thread of this question: it shares the memory limit, and reports no progress.
  [[nodiscard]] Monitor for_helper() const;

  /// Counts work, in units of about one cell or tile visited. May throw, to stop the question.
  void advance(std::int64_t work) {
    done_ += work;
    if (done_ >= next_look_) look_at_clock();
  }

  /// All that advance() has been given: a clock that is the same on every machine.
  [[nodiscard]] std::int64_t work_done() const noexcept { return done_; }

  /// Begins another question that reuses this one's memory.
  void restart() noexcept;

  /// At least 1.
  [[nodiscard]] int threads() const;

 private:
  void look_at_clock();

  const Control* control_;
  std::int64_t expected_work_;
  std::int64_t done_ = 0;
  std::int64_t next_look_ = 0;
  std::shared_ptr<Allowance> allowance_;
  std::chrono::steady_clock::time_point next_report_;
};

}  // namespace labyrinth::detail
