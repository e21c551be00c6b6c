#pragma once

#include <cstdint>
#include <utility>

#include "runtime/list.hpp"

namespace labyrinth::detail {

/// Lists of values, each filed under a small number.
template <class T>
class Pigeonholes {
 public:
  Pigeonholes(std::size_t holes, Monitor& monitor)
      : first_(monitor.buffer<std::uint32_t>(holes)), entries_(monitor) {}

  [[nodiscard]] std::size_t holes() const { return first_.size(); }
  [[nodiscard]] bool empty() const { return held_ == 0; }

  void file(std::size_t hole, T value) {
    std::uint32_t index = spare_;
    if (index == 0) {
      entries_.push_back({});
      index = static_cast<std::uint32_t>(entries_.size());
    }
    spare_ = entries_[index - 1].next;
    entries_[index - 1] = {value, std::exchange(first_[hole], index)};
    ++held_;
  }

  /// Calls visit(value) for each value in a hole, and empties it. `visit` may file more.
  template <class Visit>
  void drain(std::size_t hole, Visit visit) {
    while (const std::uint32_t index = first_[hole]) {
      const T value = entries_[index - 1].value;
      first_[hole] = std::exchange(entries_[index - 1].next, std::exchange(spare_, index));
      --held_;
      visit(value);
    }
  }

 private:
  /// Indices count from 1, so that 0 ends a list.
  struct Entry {
    T value;
    std::uint32_t next;
  };
  Buffer<std::uint32_t> first_;
  List<Entry> entries_;
  std::uint32_t spare_ = 0;
  std::size_t held_ = 0;
};

}  // namespace labyrinth::detail
