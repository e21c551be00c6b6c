#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// A growing array of plain values that counts against a Monitor's memory. A hot loop can append
/// without branches: make_room(), write through the pointer, then set_end().
template <class T>
class List {
 public:
  explicit List(Monitor& monitor) : monitor_(&monitor) {}

  /// Returns end(), with room for `count` more values behind it. May move the values.
  T* make_room(std::size_t count) {
    if (size_ + count > values_.size()) [[unlikely]] {
      grow(size_ + count);
    }
    return end();
  }
  void set_end(const T* new_end) noexcept { size_ = static_cast<std::size_t>(new_end - begin()); }

  void push_back(T value) {
    *make_room(1) = value;
    ++size_;
  }
  T pop_back() noexcept { return values_[--size_]; }
  void clear() noexcept { size_ = 0; }
  /// Far cheaper than std::swap, which tells where a search swaps its fronts at every step.
  friend void swap(List& a, List& b) noexcept {
    swap(a.values_, b.values_);
    std::swap(a.monitor_, b.monitor_);
    std::swap(a.size_, b.size_);
  }

  [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] T* begin() noexcept { return values_.data(); }
  [[nodiscard]] T* end() noexcept { return begin() + size_; }
  [[nodiscard]] const T* begin() const noexcept { return values_.data(); }
  [[nodiscard]] const T* end() const noexcept { return begin() + size_; }
  T& operator[](std::size_t index) noexcept { return values_[index]; }
  const T& operator[](std::size_t index) const noexcept { return values_[index]; }

 private:
  /// The heap hands out blocks of under a kilobyte several times as fast as larger ones.
  static constexpr std::size_t first_size = std::clamp<std::size_t>(960 / sizeof(T), 1, 64);

  [[gnu::noinline]] void grow(std::size_t needed) {
    Buffer<T> larger = monitor_->buffer<T>(
        std::max<std::uint64_t>({needed, std::uint64_t{2} * values_.size(), first_size}));
    std::copy(begin(), end(), larger.data());
    values_ = std::move(larger);
  }

  Monitor* monitor_;
  Buffer<T> values_;
  std::size_t size_ = 0;
};

}  // namespace labyrinth::detail
