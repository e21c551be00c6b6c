#include <array>
#include <cstddef>

#include "labyrinth/question.hpp"
#include "labyrinth/route.hpp"
#include "labyrinth/version.hpp"

namespace labyrinth {

using namespace std::string_view_literals;

std::string_view version() noexcept { return LABYRINTH_VERSION; }

std::string_view name(Status status) noexcept {
  static constexpr std::array names{
      "found"sv, "unreachable"sv, "impossible"sv, "already_separated"sv, "safe"sv, "stuck"sv};
  return names[static_cast<std::size_t>(status)];
}

std::string_view name(LimitedBy limited_by) noexcept {
  static constexpr std::array names{"gap"sv, "from"sv, "to"sv};
  return names[static_cast<std::size_t>(limited_by)];
}

std::string_view name(Reason reason) noexcept {
  static constexpr std::array names{"start_too_tight"sv, "goal_too_tight"sv, "no_way"sv};
  return names[static_cast<std::size_t>(reason)];
}

std::string_view name(MoveKind kind) noexcept {
  static constexpr std::array names{"walk"sv, "slide"sv, "jump"sv, "glide"sv, "link"sv};
  return names[static_cast<std::size_t>(kind)];
}

}  // namespace labyrinth
