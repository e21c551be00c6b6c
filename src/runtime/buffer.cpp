#include "runtime/buffer.hpp"

#include <limits>

namespace labyrinth::detail {

void* allocate_or_throw(std::uint64_t bytes, Touch touch) {
  const bool addressable = bytes < std::uint64_t{std::numeric_limits<std::ptrdiff_t>::max()};
  void* const memory =
      addressable ? allocate_zeroed(static_cast<std::size_t>(bytes), touch) : nullptr;
  if (memory != nullptr) return memory;
  throw Error(
      Error::Code::out_of_memory,
      "out of memory: the system's limit leaves no room for another " + describe_bytes(bytes));
}

}  // namespace labyrinth::detail
