#include "commands.hpp"

#include <array>

namespace labyrinth::cli {

std::span<const CommandEntry> commands() {
  static constexpr auto table = std::to_array<CommandEntry>({
      {"judge", judge_command},
      {"verify", verify_command},
      {"generate", generate_command},
      {"completions", completions_command},
      {"manual", manual_command},
  });
  return table;
}

}  // namespace labyrinth::cli
