#include "commands.hpp"

#include <array>

namespace labyrinth::cli {

std::span<const CommandEntry> commands() {
  static constexpr auto table = std::to_array<CommandEntry>({
      {"route", route_command},
      {"distance", distance_command},
      {"clearance", clearance_command},
      {"block", block_command},
      {"placements", placements_command},
      {"cut", cut_command},
      {"walls", walls_command},
      {"show", show_command},
      {"check", check_command},
      {"judge", judge_command},
      {"verify", verify_command},
      {"generate", generate_command},
      {"completions", completions_command},
      {"manual", manual_command},
  });
  return table;
}

}  // namespace labyrinth::cli
