#pragma once

#include <windows.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <string_view>
#include <system_error>

namespace labyrinth::detail::windows {

struct Close {
  void operator()(HANDLE handle) const noexcept { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Close>;

/// Null on failure. It never keeps others from the file.
inline Handle open(const wchar_t* path, DWORD access, DWORD disposition, DWORD flags = 0) {
  constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  void* const handle = CreateFileW(path, access, shared, nullptr, disposition, flags, nullptr);
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// The last error as a value of errno, so that messages are the same on every system.
inline int last_error_number() {
  const DWORD code = GetLastError();
  if (code == ERROR_NO_DATA || code == ERROR_BROKEN_PIPE || code == ERROR_PIPE_NOT_CONNECTED) {
    return EPIPE;
  }
  if (code == ERROR_SHARING_VIOLATION) return EBUSY;
  const auto condition = std::system_category().default_error_condition(static_cast<int>(code));
  return condition.category() == std::generic_category() ? condition.value() : EIO;
}

/// As much of `count` as one call should read or write.
inline DWORD piece_of(std::size_t count) {
  return static_cast<DWORD>(std::min<std::size_t>(count, 1 << 24));
}

/// Returns 0, or the error number.
inline int write_all(HANDLE file, std::string_view bytes) noexcept {
  while (!bytes.empty()) {
    DWORD written = 0;
    if (!WriteFile(file, bytes.data(), piece_of(bytes.size()), &written, nullptr)) {
      return last_error_number();
    }
    // The caller gave us a non-blocking pipe, and it is full.
    if (written == 0) Sleep(1);
    bytes.remove_prefix(written);
  }
  return 0;
}

}  // namespace labyrinth::detail::windows
