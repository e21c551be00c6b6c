#include "platform/output_file.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iterator>

#include "labyrinth/error.hpp"
#include "labyrinth/picture.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::detail {
namespace {

namespace fs = std::filesystem;

class Output : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "labyrinth-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder = pattern;
    older = folder / "older.txt";
    std::ofstream(older) << "older";
  }
  void TearDown() override { fs::remove_all(folder); }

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

  fs::path folder;
  fs::path older;
  const std::string large = std::string(200'000, 'x');
};

TEST_F(Output, ReplacesAFileOnCommitAndKeepsItsPermissions) {
  fs::permissions(older, fs::perms::owner_read | fs::perms::owner_write);
  OutputFile file(older);
  for (const std::string& piece : {std::string("a"), large, std::string("b")}) file.write(piece);
  EXPECT_EQ(content(older), "older");
  file.commit();
  EXPECT_EQ(content(older), "a" + large + "b");
  EXPECT_EQ(fs::status(older).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(Output, LeavesNothingWithoutACommit) {
  OutputFile(older).write(large);
  OutputFile(folder / "new.txt").write(large);
  expect_untouched();
}

TEST_F(Output, LeavesNothingAfterCtrlC) {
  const auto interrupted = [&] {
    std::signal(SIGINT, SIG_DFL);
    OutputFile file(older);
    file.write(large);
    std::raise(SIGINT);
  };
  EXPECT_EXIT(interrupted(), testing::KilledBySignal(SIGINT), "");
  expect_untouched();
}

TEST_F(Output, LeavesNothingWhenThereIsNoRoom) {
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{100'000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  EXPECT_THROW(write_whole(older, large), Error);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  expect_untouched();
}

TEST_F(Output, WritesThroughALink) {
  fs::create_symlink("older.txt", folder / "link");
  write_whole(folder / "link", "newer");
  EXPECT_EQ(content(older), "newer");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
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

TEST_F(Output, APictureTakesItsFormatFromItsName) {
  const Picture picture(test::drawn(".#/.."));
  EXPECT_THROW(picture.save(older), Error);
  expect_untouched();
  picture.save(folder / "a.PNG");
  picture.save(folder / "a.svg");
  EXPECT_EQ(content(folder / "a.PNG"), picture.png());
  EXPECT_EQ(content(folder / "a.svg"), picture.svg());
}

}  // namespace
}  // namespace labyrinth::detail
