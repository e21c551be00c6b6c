#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <utility>

#include "labyrinth/error.hpp"

namespace labyrinth::detail {

[[nodiscard]] Error limit_error(const std::string& cause);
/// "512 bytes", "1.5 MiB".
[[nodiscard]] std::string describe_bytes(std::uint64_t bytes);

/// The bytes in `count` values. A product that overflows is more than any limit or machine allows.
template <class T>
[[nodiscard]] constexpr std::uint64_t bytes_of(std::uint64_t count) noexcept {
  constexpr std::uint64_t most = std::numeric_limits<std::int64_t>::max();
  return count > most / sizeof(T) ? most : count * sizeof(T);
}

/// One question's memory limit, and how much of it is taken. Its threads share it.
class Allowance {
 public:
  explicit Allowance(std::uint64_t limit) noexcept : limit_(limit) {}

  [[nodiscard]] std::uint64_t taken() const noexcept { return taken_.load(); }

 private:
  friend class Reservation;
  template <class T>
  friend class Counted;

  /// Throws Error if the total would pass the limit.
  void take(std::uint64_t bytes);
  void give_back(std::uint64_t bytes) noexcept { taken_ -= bytes; }

  std::uint64_t limit_;
  std::atomic<std::uint64_t> taken_ = 0;
};

/// A share of a memory limit, which is given back on destruction. It may outlive its question, as
/// part of an answer.
class Reservation {
 public:
  /// Counts against no limit.
  Reservation() = default;
  /// Make it before allocating: it throws Error if the total would pass the limit.
  Reservation(std::shared_ptr<Allowance> allowance, std::uint64_t bytes)
      : allowance_(std::move(allowance)) {
    add(bytes);
  }
  Reservation(Reservation&& other) noexcept
      : allowance_(std::move(other.allowance_)), bytes_(std::exchange(other.bytes_, 0)) {}
  Reservation& operator=(Reservation&& other) noexcept {
    Reservation taken(std::move(other));
    swap(*this, taken);
    return *this;
  }
  friend void swap(Reservation& a, Reservation& b) noexcept {
    a.allowance_.swap(b.allowance_);
    std::swap(a.bytes_, b.bytes_);
  }
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation() {
    if (allowance_) allowance_->give_back(bytes_);
  }

  void add(std::uint64_t bytes) {
    if (allowance_) allowance_->take(bytes);
    bytes_ += bytes;
  }
  [[nodiscard]] std::uint64_t bytes() const noexcept { return bytes_; }

 private:
  std::shared_ptr<Allowance> allowance_;
  std::uint64_t bytes_ = 0;
};

}  // namespace labyrinth::detail
