#pragma once

#include <cstdint>

#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// Counts scratch memory against a question's limit for as long as it lives.
class Reservation {
 public:
  Reservation(Monitor& monitor, std::uint64_t bytes) : monitor_(&monitor) { add(bytes); }
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation() { monitor_->release(bytes_); }

  void add(std::uint64_t bytes) {
    monitor_->reserve(bytes);
    bytes_ += bytes;
  }
  /// Leaves part of it counted for the rest of the question.
  void keep(std::uint64_t bytes) noexcept { bytes_ -= bytes; }

 private:
  Monitor* monitor_;
  std::uint64_t bytes_ = 0;
};

}  // namespace labyrinth::detail
