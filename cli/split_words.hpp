#pragma once

// The one use of CLI11. It is slow to compile, so this depends on nothing that often changes.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace labyrinth::cli {

struct Flag {
  /// Without its dashes.
  std::string_view name;
  /// How many values follow it.
  int arity = 0;
};

struct SplitWords {
  struct Use {
    std::string_view name;
    /// At least one, even for a flag that takes none.
    std::vector<std::string> values;
  };
  /// In the order of the command line.
  std::vector<Use> given;
  std::vector<std::string> rest;
};

[[nodiscard]] SplitWords split_words(std::span<const Flag> flags, std::vector<std::string> words);

}  // namespace labyrinth::cli
