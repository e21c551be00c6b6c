#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "labyrinth/labyrinth.hpp"
#include "labyrinth/map.hpp"
#include "support/system.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {

using namespace std::string_literals;

/// What `call` throws, or "no error".
template <class Call>
std::string error_of(const Call& call) {
  try {
    static_cast<void>(call());
  } catch (const Error& error) {
    return (error.kind() == Error::Kind::limit ? "limit: " : "") + std::string(error.what());
  }
  return "no error";
}

/// The drawing of the grid in `content`, or the error.
inline std::string read(std::string_view content, const LoadOptions& options = {},
                        const std::string& name = "") {
  std::string rows;
  const std::string error =
      error_of([&] { return rows = drawing(parse_map(content, name, options).grid); });
  return rows.empty() ? error : rows;
}

inline std::string markers_of(const Map& map) {
  std::string text;
  for (const auto& [name, class_name, area] : map.markers) {
    text += (text.empty() ? "" : " ") + name + (class_name.empty() ? "" : "/" + class_name) + "@" +
            std::to_string(area.first.x) + "," + std::to_string(area.first.y);
    if (area.first == area.last) continue;
    text += ":" + std::to_string(area.last.x) + "," + std::to_string(area.last.y);
  }
  return text;
}

inline std::string warnings_of(const Map& map) {
  std::string text;
  for (const std::string& warning : map.warnings) text += warning + "\n";
  return text;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace labyrinth::test

#define EXPECT_HAS(text, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, text)
