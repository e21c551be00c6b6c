#include "judge/transcript.hpp"

#include <utility>

namespace labyrinth::judge {

void Transcript::record(std::int64_t number, Outcome outcome) {
  const std::scoped_lock lock(mutex_);
  if (failed_) return;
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
    fail();
  }
  advanced_.notify_all();
}

bool Transcript::wait_for(std::int64_t number, std::chrono::milliseconds patience) {
  const auto is_over = [&] { return next_ > number || failed_; };
  if (is_over()) return true;
  std::unique_lock lock(mutex_);
  return advanced_.wait_for(lock, patience, is_over);
}

void Transcript::interject(const std::function<void()>& action) {
  const std::scoped_lock lock(mutex_);
  try {
    action();
  } catch (...) {
    fail();
  }
}

void Transcript::flush() {
  interject([this] { write_lines(); });
}

void Transcript::fail() {
  if (failed_) return;
  failure_ = std::current_exception();
  failed_ = true;
  advanced_.notify_all();
}

void Transcript::append(const Outcome& outcome) {
  if (outcome.failure) std::rethrow_exception(outcome.failure);
  if (!outcome.warning.empty()) {
    write_lines();
    sink_.warn(outcome.warning);
  }
  lines_ += outcome.line;
  lines_ += '\n';
  next_.store(next_ + 1, std::memory_order_release);
}

void Transcript::write_lines() {
  if (!lines_.empty()) sink_.write(std::exchange(lines_, {}));
}

}  // namespace labyrinth::judge
