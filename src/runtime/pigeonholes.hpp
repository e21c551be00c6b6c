#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// Lists of plain values, each filed under a small number.
template <class T>
class Pigeonholes {
 public:
  Pigeonholes(std::size_t holes, Monitor& monitor)
      : monitor_(&monitor), holes_(monitor.buffer<Hole>(holes)) {}

  [[nodiscard]] std::size_t holes() const { return holes_.size(); }
  [[nodiscard]] std::size_t held() const { return held_; }
  [[nodiscard]] bool empty() const { return held_ == 0; }

  void file(std::size_t hole, T value) {
    Entry* entry = spare_;
    if (entry != nullptr) {
      spare_ = entry->next;
    } else {
      if (unused_.empty()) add_block();
      entry = unused_.data();
      unused_ = unused_.subspan(1);
    }
    *entry = {value, std::exchange(holes_[hole].first, entry)};
    ++held_;
  }

  /// Calls visit(value) for each value in a hole, and empties it. `visit` may file more.
  template <class Visit>
  void drain(std::size_t hole, Visit visit) {
    while (Entry* const entry = holes_[hole].first) {
      const T value = entry->value;
      holes_[hole].first = std::exchange(entry->next, std::exchange(spare_, entry));
      --held_;
      visit(value);
    }
  }

 private:
  struct Entry {
    T value;
    Entry* next;
  };
  struct Hole {
    Entry* first;
  };

  /// Blocks grow to the size of a huge page, and never move.
  [[gnu::noinline]] void add_block() {
    const std::size_t bytes = std::size_t{8} << std::min<std::size_t>(9 + 3 * blocks_.size(), 18);
    unused_ = blocks_.emplace_back(monitor_->buffer<Entry>(bytes / sizeof(Entry))).span();
  }

  Monitor* monitor_;
  Buffer<Hole> holes_;
  std::vector<Buffer<Entry>> blocks_;
  std::span<Entry> unused_;
  Entry* spare_ = nullptr;
  std::size_t held_ = 0;
};

}  // namespace labyrinth::detail
