#pragma once

// What every question shares: its statuses, and the limits that it runs under.

#include <cstdint>
#include <functional>
#include <string_view>

namespace labyrinth {

enum class Status { found, unreachable, impossible, already_separated, safe, stuck };

/// What keeps an answer from being larger: a passage on the way, or one of the ends.
enum class LimitedBy { gap, from, to };

/// The enumerator's name, as JSON spells it.
[[nodiscard]] std::string_view name(Status status) noexcept;
[[nodiscard]] std::string_view name(LimitedBy limited_by) noexcept;

/// How a question runs. No field changes an answer.
struct Control {
  /// The most threads to use; 0 means one for each core.
  int threads = 0;
  /// Bytes of working memory past which the question throws Error.
  std::uint64_t max_memory = std::uint64_t{8} << 30;
  /// Called on the asking thread some 20 times a second during a long question, with a rough
  /// share of the work done, from 0 to 1. Throw from it to stop the question.
  std::function<void(double)> progress{};
};

}  // namespace labyrinth
