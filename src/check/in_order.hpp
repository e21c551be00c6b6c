#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "platform/signals.hpp"

namespace labyrinth::query {

/// Runs jobs 0, 1, 2... on several threads, and hands over their results in that order. The
/// threads keep only a little ahead, so memory does not grow with the number of jobs.
template <class Result>
class InOrder {
 public:
  /// The token asks a long job to give up.
  using Job = std::function<Result(std::size_t index, const std::stop_token& stop)>;

  InOrder(std::size_t count, int threads, Job job)
      : job_(std::move(job)), count_(count), slots_(std::size_t{64} * threads) {
    try {
      while (std::ssize(threads_) < threads) {
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
      }
    } catch (const std::system_error&) {
      if (threads_.empty()) throw;
    }
  }

  /// The next result, or nothing if it is not ready within `patience`. Throws what its job threw.
  [[nodiscard]] std::optional<Result> next(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    Slot& slot = slots_[taken_ % slots_.size()];
    if (!finished_.wait_for(lock, patience, [&] { return slot.result || slot.error; })) return {};
    if (slot.error) std::rethrow_exception(slot.error);
    ++taken_;
    room_.notify_one();
    return std::exchange(slot.result, std::nullopt);
  }

 private:
  struct Slot {
    std::optional<Result> result;
    std::exception_ptr error;
  };

  void work(const std::stop_token& stop) {
    // Signals go to the thread that takes the results, which knows when a file is half written.
    detail::leave_signals_to_other_threads();

    std::unique_lock lock(mutex_);
    const auto may_go_on = [&] { return started_ == count_ || started_ < taken_ + slots_.size(); };
    while (room_.wait(lock, stop, may_go_on) && started_ < count_ && !stop.stop_requested()) {
      const std::size_t index = started_++;
      lock.unlock();
      Slot slot;
      try {
        slot.result = job_(index, stop);
      } catch (...) {
        slot.error = std::current_exception();
      }
      lock.lock();
      slots_[index % slots_.size()] = std::move(slot);
      if (index == taken_) finished_.notify_one();
    }
  }

  Job job_;
  std::size_t count_;
  std::size_t started_ = 0;
  std::size_t taken_ = 0;
  std::vector<Slot> slots_;
  std::mutex mutex_;
  std::condition_variable finished_;
  std::condition_variable_any room_;
  /// Last, so that they are stopped and joined first.
  std::vector<std::jthread> threads_;
};

}  // namespace labyrinth::query
