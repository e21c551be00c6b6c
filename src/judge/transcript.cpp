#include "judge/transcript.hpp"

#include <utility>

namespace labyrinth::judge {

void Transcript::record(std::int64_t number, Outcome outcome) {
  constexpr std::int64_t most_early = 1024;
  std::unique_lock lock(mutex_);
  advanced_.wait(lock, [&] { return failure_ || number < next_ + most_early; });
  if (failure_) return;
  try {
    if (number != next_) {
      early_.emplace(number, std::move(outcome));
      return;
    }
    append(outcome);
    while (!early_.empty() && early_.begin()->first == next_) {
      append(early_.extract(early_.begin()).mapped());
    }
  } catch (...) {
    failure_ = std::current_exception();
  }
  advanced_.notify_all();
}

void Transcript::flush() {
  const std::scoped_lock lock(mutex_);
  try {
    write_lines();
  } catch (...) {
    if (!failure_) failure_ = std::current_exception();
    advanced_.notify_all();
  }
}

void Transcript::throw_if_failed() {
  const std::scoped_lock lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
}

void Transcript::append(const Outcome& outcome) {
  if (outcome.failure) std::rethrow_exception(outcome.failure);
  if (!outcome.warning.empty()) {
    write_lines();
    sink_.warn(outcome.warning);
  }
  lines_ += outcome.line;
  lines_ += '\n';
  ++next_;
}

void Transcript::write_lines() {
  if (!lines_.empty()) sink_.write(std::exchange(lines_, {}));
}

}  // namespace labyrinth::judge
