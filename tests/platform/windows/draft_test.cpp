#include <fcntl.h>
#include <io.h>

#include "platform/output.hpp"

namespace labyrinth::detail {
namespace {

TEST_F(Output, KeepsAFileThatAnotherProgramHolds) {
  const int held = _wopen(older.c_str(), _O_RDONLY);
  EXPECT_THROW(write_whole(older, large), Error);
  _close(held);
  expect_untouched();
}

TEST_F(Output, KeepsAReadOnlyFile) {
  fs::permissions(older, fs::perms::owner_read);
  const bool is_enforced = !std::ofstream(older, std::ios::app);
  if (is_enforced) {
    EXPECT_THROW(write_whole(older, large), Error);
  }
  fs::permissions(older, fs::perms::all);
  if (!is_enforced) GTEST_SKIP() << "under Wine, root may write to it";
  expect_untouched();
}

TEST_F(Output, ADeviceIsAStream) {
  write_whole("NUL", large);
  expect_untouched();
}

}  // namespace
}  // namespace labyrinth::detail
