#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

#include "platform/pages.hpp"
#include "runtime/reservation.hpp"

namespace labyrinth::detail {

/// As allocate_zeroed, but throws Error when the machine has no such memory.
[[nodiscard]] void* allocate_or_throw(std::uint64_t bytes, Touch touch);

/// A fixed array of zeroed plain values. One from Monitor::buffer() holds its share of the memory
/// limit for as long as it lives.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  explicit Buffer(std::uint64_t size, Touch touch = Touch::dense, Reservation share = {})
      : data_(static_cast<T*>(allocate_or_throw(bytes_of<T>(size), touch))),
        size_(static_cast<std::size_t>(size)),
        share_(std::move(share)) {}
  Buffer(Buffer&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)),
        size_(std::exchange(other.size_, 0)),
        share_(std::move(other.share_)) {}
  Buffer& operator=(Buffer&& other) noexcept {
    Buffer taken(std::move(other));
    swap(*this, taken);
    return *this;
  }
  friend void swap(Buffer& a, Buffer& b) noexcept {
    std::swap(a.data_, b.data_);
    std::swap(a.size_, b.size_);
    swap(a.share_, b.share_);
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() {
    if (data_ != nullptr) release_zeroed(static_cast<void*>(data_), size_ * sizeof(T));
  }

  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] T* data() noexcept { return data_; }
  [[nodiscard]] const T* data() const noexcept { return data_; }
  [[nodiscard]] std::span<T> span() noexcept { return {data_, size_}; }
  [[nodiscard]] std::span<const T> span() const noexcept { return {data_, size_}; }
  T& operator[](std::size_t index) noexcept { return data_[index]; }
  const T& operator[](std::size_t index) const noexcept { return data_[index]; }

 private:
  T* data_ = nullptr;
  std::size_t size_ = 0;
  Reservation share_;
};

}  // namespace labyrinth::detail
