#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "platform/output.hpp"

namespace labyrinth::detail {
namespace {

TEST_F(Output, KeepsTheOlderFilesPermissions) {
  fs::permissions(older, fs::perms::owner_read | fs::perms::owner_write);
  write_whole(older, large);
  EXPECT_EQ(fs::status(older).permissions(), fs::perms::owner_read | fs::perms::owner_write);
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

TEST_F(Output, ADescriptorStaysAStream) {
  for (const int mode : {O_APPEND, 0}) {
    std::ofstream(older) << "older";
    const int log = open(older.c_str(), O_WRONLY | mode);
    lseek(log, 0, SEEK_END);
    const std::string entry = "/dev/fd/" + std::to_string(log);
    fs::create_symlink(entry, folder / "link");
    write_whole(entry, " one");
    write_whole(folder / "link", " two");
    EXPECT_EQ(::write(log, " three", 6), 6);
    close(log);
    EXPECT_EQ(content(older), "older one two three");
    fs::remove(folder / "link");
  }
}

TEST_F(Output, StandardOutputKeepsWhatItsLogHeld) {
  const auto append = [&] {
    dup2(open(older.c_str(), O_WRONLY | O_APPEND), STDOUT_FILENO);
    write_whole("/dev/stdout", " newer");
    std::_Exit(0);
  };
  EXPECT_EXIT(append(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(content(older), "older newer");
}

TEST_F(Output, WritesAFileThatItCannotReplace) {
  using enum fs::perms;
  const auto write_unprivileged = [&](std::string_view bytes) {
    // Permissions do not bind the superuser.
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0 && setuid(nobody) != 0) std::_Exit(1);
    const std::string before = content(older);
    OutputFile(older).write(large);
    if (content(older) != before) std::_Exit(1);
    write_whole(older, bytes);
    std::_Exit(0);
  };
  fs::permissions(older, all);
  for (const fs::perms mode :
       {all & ~(owner_write | group_write | others_write), all | sticky_bit}) {
    fs::permissions(folder, mode);
    for (const std::string& bytes : {"a" + large, std::string("short")}) {
      EXPECT_EXIT(write_unprivileged(bytes), testing::ExitedWithCode(0), "");
      EXPECT_EQ(content(older), bytes);
      EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
    }
  }
}

}  // namespace
}  // namespace labyrinth::detail
