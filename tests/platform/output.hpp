#pragma once

#include <gtest/gtest.h>

#include <fstream>
#include <iterator>

#include "labyrinth/error.hpp"
#include "platform/output_file.hpp"
#include "support/system.hpp"

namespace labyrinth::detail {

namespace fs = std::filesystem;

/// A folder that holds one older file.
class Output : public testing::Test {
 protected:
  static std::string content(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }
  static void write_whole(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
  }
  void expect_untouched() const {
    EXPECT_EQ(content(older), "older");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
  }

  const test::Folder scratch;
  const fs::path folder = scratch.path();
  const fs::path older = scratch.write("older.txt", "older");
  const std::string large = std::string(200'000, 'x');
};

}  // namespace labyrinth::detail
