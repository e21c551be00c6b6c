#pragma once

#include <vector>

#include "fixtures.hpp"

namespace labyrinth::test {

/// Skips its tests unless LABYRINTH_MAPS names a folder of other people's maps.
class RealMaps : public ::testing::Test {
 protected:
  void SetUp() override {
    const char* folder = std::getenv("LABYRINTH_MAPS");
    if (folder == nullptr || *folder == '\0') GTEST_SKIP() << "LABYRINTH_MAPS is not set";
    root = folder;
  }

  [[nodiscard]] std::vector<std::filesystem::path> files(std::string_view extension) const {
    std::vector<std::filesystem::path> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
      if (entry.path().extension() == extension) found.push_back(entry.path());
    }
    EXPECT_FALSE(found.empty());
    return found;
  }

  std::filesystem::path root;
};

}  // namespace labyrinth::test
