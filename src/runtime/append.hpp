#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// As push_back, for a list of unknown length that counts against the memory limit.
template <class T>
void append(std::vector<T>& list, T value, Monitor& monitor) {
  if (const std::size_t held = list.capacity(); list.size() == held) {
    const std::size_t wanted = std::max<std::size_t>(2 * held, 4);
    monitor.reserve(wanted * sizeof(T));
    list.reserve(wanted);
    monitor.release(held * sizeof(T));
  }
  list.push_back(std::move(value));
}

}  // namespace labyrinth::detail
