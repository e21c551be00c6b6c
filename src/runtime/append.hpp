#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "runtime/reservation.hpp"

namespace labyrinth::detail {

/// As push_back, for a list in an answer, which cannot count itself. `share` grows with it.
template <class T>
void append(std::vector<T>& list, T value, Reservation& share) {
  if (const std::size_t held = list.capacity(); list.size() == held) {
    const std::size_t more = std::max<std::size_t>(held, 4);
    share.add(bytes_of<T>(more));
    list.reserve(held + more);
  }
  list.push_back(std::move(value));
}

}  // namespace labyrinth::detail
