#include "platform/input_file.hpp"

#include <gtest/gtest.h>

#include "support/system.hpp"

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
  EXPECT_EQ(fault_of("no such folder/迷路"), Error::Code::missing_file);
  EXPECT_EQ(fault_of("."), Error::Code::io_failure);
}

TEST(InputFile, StandardInputBeginsWhereItStands) {
  const test::Folder folder;
  const test::StandardInputFrom redirection(folder.write("input", "read, unread"), 6);
  InputFile file("-");
  EXPECT_EQ(file.size(), 6);
  EXPECT_EQ(next_bytes(file, 9), "unread");
  file.seek(2);
  EXPECT_EQ(file.ready(), 4);
  EXPECT_EQ(next_bytes(file, 9), "read");
  EXPECT_EQ(next_bytes(file, 9), "");
}

TEST(InputFile, StandardInputKeepsEveryByte) {
  std::string bytes = "\r\n";
  for (int value = 0; value < 256; ++value) bytes += static_cast<char>(value);
  test::Pipe pipe;
  const test::StandardInputFrom redirection(pipe.path());
  pipe.send("");
  pipe.send(bytes);
  InputFile file("-");
  EXPECT_EQ(next_bytes(file, 999), bytes);
}

TEST(InputFile, KnowsWhetherAPipeHasBytes) {
  test::Pipe pipe;
  InputFile file(pipe.path());
  EXPECT_FALSE(file.size());
  EXPECT_FALSE(file.wait({}));
  pipe.send("abc");
  EXPECT_TRUE(file.wait({}));
  EXPECT_EQ(file.ready(), 3);
  EXPECT_EQ(next_bytes(file, 9), "abc");
  pipe.finish();
  EXPECT_TRUE(file.wait({}));
  EXPECT_EQ(next_bytes(file, 9), "");
}

}  // namespace
}  // namespace labyrinth::detail
