#pragma once

// Each target takes any bytes. It may refuse them with Error, but must not crash, hang, leak, or
// break what it requires.

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "labyrinth/error.hpp"

namespace labyrinth::fuzz {

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", promise);
  std::abort();
}

/// What `call` returns, or nothing if it throws Error.
template <class Call>
auto unless_refused(const Call& call) -> std::optional<decltype(call())> {
  try {
    return call();
  } catch (const Error& error) {
    require(!error.cause().empty(), "an error names its cause");
    return std::nullopt;
  }
}

/// Removes and returns what comes before the next "\n@@", which divides an input into parts.
inline std::string_view take_part(std::string_view& input) {
  constexpr std::string_view divider = "\n@@";
  const std::string_view part = input.substr(0, input.find(divider));
  input.remove_prefix(std::min(input.size(), part.size() + divider.size()));
  return part;
}

/// Holds the images, tilesets and templates that maps may name.
inline constexpr std::string_view named_files = "fuzz/seeds/named";

void text_target(std::string_view input);
void table_target(std::string_view input);
void brackets_target(std::string_view input);
void esri_target(std::string_view input);
void lattice_target(std::string_view input);
void npy_target(std::string_view input);
void image_target(std::string_view input);
void maze_target(std::string_view input);
void tiled_target(std::string_view input);
void ldtk_target(std::string_view input);
void words_target(std::string_view input);
void cells_target(std::string_view input);
void config_target(std::string_view input);
void judge_target(std::string_view input);
void solvers_target(std::string_view input);

}  // namespace labyrinth::fuzz
