#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

#include "labyrinth/error.hpp"
#include "labyrinth/question.hpp"
#include "platform/threads.hpp"
#include "runtime/buffer.hpp"

namespace labyrinth::detail {

[[nodiscard]] Error limit_error(const std::string& cause);
/// "512 bytes", "1.5 MiB".
[[nodiscard]] std::string describe_bytes(std::uint64_t bytes);

/// Holds one question to its Control: counts its memory and reports its progress.
/// For the asking thread only.
class Monitor {
 public:
  /// `expected_work` is a guess at the total that advance() will be given.
  Monitor(const Control& control, std::int64_t expected_work);

  /// Call before allocating. Throws Error if the total would pass the limit.
  void reserve(std::uint64_t bytes);
  void release(std::uint64_t bytes) noexcept { reserved_ -= bytes; }
  [[nodiscard]] std::uint64_t reserved() const noexcept { return reserved_; }
  void release_all() noexcept { reserved_ = 0; }

  template <class T>
  [[nodiscard]] Buffer<T> buffer(std::size_t size, Touch touch = Touch::dense) {
    reserve(size * sizeof(T));
    return Buffer<T>(size, touch);
  }

  /// Counts work, in units of about one cell or tile visited. May throw, to stop the question.
  void advance(std::int64_t work) {
    done_ += work;
    if (done_ >= next_look_) look_at_clock();
  }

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
  std::uint64_t reserved_ = 0;
  std::chrono::steady_clock::time_point next_report_;
};

}  // namespace labyrinth::detail
