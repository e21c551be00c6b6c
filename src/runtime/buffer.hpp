#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

namespace labyrinth::detail {

/// How much of a buffer its owner expects to write. A page fault costs more than most searches
/// spend on the page, so a large dense buffer asks for huge pages; a sparse one pays only for
/// the small pages that it touches.
enum class Touch { dense, sparse };

/// Zeroed memory, aligned to a cache line. Throws Error when the machine has none.
[[nodiscard]] void* allocate_zeroed(std::size_t bytes, Touch touch);
void release_zeroed(void* memory, std::size_t bytes) noexcept;

/// Asks for huge pages under memory that was allocated elsewhere and is about to be filled.
void prefer_huge_pages(void* memory, std::size_t bytes) noexcept;

/// A fixed array of zeroed plain values.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  explicit Buffer(std::size_t size, Touch touch = Touch::dense)
      : data_(static_cast<T*>(allocate_zeroed(size * sizeof(T), touch))), size_(size) {}
  Buffer(Buffer&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)), size_(std::exchange(other.size_, 0)) {}
  Buffer& operator=(Buffer&& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    return *this;
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { release_zeroed(static_cast<void*>(data_), size_ * sizeof(T)); }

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
};

}  // namespace labyrinth::detail
