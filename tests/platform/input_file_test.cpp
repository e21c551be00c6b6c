#include "platform/input_file.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <fstream>

namespace labyrinth::detail {
namespace {

std::string next_bytes(InputFile& file, std::size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(file.read(bytes));
  return bytes;
}

std::optional<Error::Code> fault_of(const std::filesystem::path& path) {
  try {
    InputFile file(path);
    next_bytes(file, 1);
  } catch (const Error& error) {
    EXPECT_EQ(error.location().file, path.string());
    return error.code();
  }
  return std::nullopt;
}

TEST(InputFile, TellsAMissingFileFromOtherFaults) {
  EXPECT_EQ(fault_of("no such file"), Error::Code::missing_file);
  EXPECT_EQ(fault_of("."), Error::Code::io_failure);
}

TEST(InputFile, StandardInputBeginsWhereItStands) {
  const std::string path = testing::TempDir() + "labyrinth-input-" + std::to_string(getpid());
  std::ofstream(path) << "read, unread";
  const int saved = dup(STDIN_FILENO);
  const int opened = open(path.c_str(), O_RDONLY);
  std::filesystem::remove(path);
  dup2(opened, STDIN_FILENO);
  lseek(STDIN_FILENO, 6, SEEK_SET);
  InputFile file("-");
  EXPECT_EQ(file.size(), 6);
  EXPECT_EQ(next_bytes(file, 9), "unread");
  file.seek(2);
  EXPECT_EQ(file.ready(), 4);
  EXPECT_EQ(next_bytes(file, 9), "read");
  EXPECT_EQ(next_bytes(file, 9), "");
  dup2(saved, STDIN_FILENO);
  close(saved);
  close(opened);
}

TEST(InputFile, KnowsWhetherAPipeHasBytes) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  InputFile file("/dev/fd/" + std::to_string(ends[0]));
  EXPECT_FALSE(file.size());
  EXPECT_FALSE(file.wait({}));
  ASSERT_EQ(write(ends[1], "abc", 3), 3);
  EXPECT_TRUE(file.wait({}));
  EXPECT_EQ(file.ready(), 3);
  EXPECT_EQ(next_bytes(file, 9), "abc");
  for (const int end : ends) close(end);
  EXPECT_EQ(next_bytes(file, 9), "");
}

}  // namespace
}  // namespace labyrinth::detail
