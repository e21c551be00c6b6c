#pragma once

// Options from a file. One file serves every command, so each takes from it what it knows.

#include <filesystem>
#include <string_view>

#include "query/arguments.hpp"

namespace labyrinth::query {

/// `typed`, over the options of the file that its "config" names, if it names one.
[[nodiscard]] Arguments with_config(Arguments typed, const Usage& usage);

/// The options that a file with this content gives to a command.
[[nodiscard]] Arguments parse_config(std::string_view content, const std::filesystem::path& name,
                                     const Usage& usage);

}  // namespace labyrinth::query
