#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// An allocator that counts any standard container against a question's memory limit.
template <class T>
class Counted {
 public:
  using value_type = T;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  // NOLINTBEGIN(google-explicit-constructor): a monitor is passed where an allocator is wanted.
  Counted(const Monitor& monitor) noexcept : allowance_(monitor.allowance()) {}
  template <class Other>
  Counted(const Counted<Other>& other) noexcept : allowance_(other.allowance_) {}
  // NOLINTEND(google-explicit-constructor)
  // A container that was moved from may be used again, so moving its allocator copies it.
  Counted(const Counted&) noexcept = default;
  Counted& operator=(const Counted&) noexcept = default;
  ~Counted() = default;

  [[nodiscard]] T* allocate(std::size_t count) {
    allowance_->take(bytes_of<T>(count));
    try {
      return std::allocator<T>().allocate(count);
    } catch (...) {
      allowance_->give_back(bytes_of<T>(count));
      throw;
    }
  }
  void deallocate(T* values, std::size_t count) noexcept {
    std::allocator<T>().deallocate(values, count);
    allowance_->give_back(bytes_of<T>(count));
  }

  friend bool operator==(const Counted&, const Counted&) = default;

 private:
  template <class Other>
  friend class Counted;
  std::shared_ptr<Allowance> allowance_;
};

/// `Vector<T> values(monitor)`, or `Vector<T> values(size, monitor)`.
template <class T>
using Vector = std::vector<T, Counted<T>>;

}  // namespace labyrinth::detail
