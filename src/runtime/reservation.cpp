#include "runtime/reservation.hpp"

#include <array>

#include "error/mention.hpp"

namespace labyrinth::detail {

Error limit_error(const std::string& cause) { return {Error::Code::past_limit, cause}; }

std::string describe_bytes(std::uint64_t bytes) {
  if (bytes < 1024) return std::to_string(bytes) + " bytes";
  constexpr std::array units{" KiB", " MiB", " GiB", " TiB"};
  std::size_t unit = 0;
  for (; unit + 1 < units.size() && bytes >= (1U << 20); ++unit) bytes /= 1024;
  const std::uint64_t tenths = (bytes * 10 + 512) / 1024;
  const std::string fraction = tenths % 10 == 0 ? "" : "." + std::to_string(tenths % 10);
  return std::to_string(tenths / 10) + fraction + units.at(unit);
}

void Allowance::take(std::uint64_t bytes) {
  std::uint64_t before = taken();
  while (bytes <= limit_ - before) {
    if (taken_.compare_exchange_weak(before, before + bytes)) return;
  }
  throw limit_error("this question needs at least " + describe_bytes(before + bytes) +
                    " of memory, past the limit of " + describe_bytes(limit_) + " (" +
                    mention("max-memory") + ")");
}

}  // namespace labyrinth::detail
