#include "platform/output.hpp"

namespace labyrinth::detail {
namespace {

TEST_F(Output, ReplacesAFileOnCommit) {
  OutputFile file(older);
  for (const std::string& piece : {std::string("a"), large, std::string("b")}) file.write(piece);
  EXPECT_EQ(content(older), "older");
  file.commit();
  EXPECT_EQ(content(older), "a" + large + "b");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(Output, LeavesNothingWithoutACommit) {
  OutputFile(older).write(large);
  OutputFile(folder / "new.txt").write(large);
  expect_untouched();
}

TEST_F(Output, NamesAPathThatItCannotWrite) {
  for (const fs::path& path : {folder, folder / "missing" / "file", older / "file"}) {
    try {
      write_whole(path, "text");
      ADD_FAILURE() << path;
    } catch (const Error& error) {
      EXPECT_EQ(error.kind(), Error::Kind::io);
      EXPECT_EQ(error.location().file, path.string());
    }
  }
  expect_untouched();
}

TEST_F(Output, TwoDraftsShareAFolder) {
  OutputFile first(folder / "первый");
  write_whole(folder / "second", "2\n");
  first.write("1\r\n\x1A");
  first.commit();
  EXPECT_EQ(content(folder / "первый"), "1\r\n\x1A");
  EXPECT_EQ(content(folder / "second"), "2\n");
}

}  // namespace
}  // namespace labyrinth::detail
