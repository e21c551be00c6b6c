// The C library only numbers the handles here. Its own reading would change line ends, and stop at
// the first Ctrl-Z.

#include "platform/descriptor.hpp"

#include <fcntl.h>
#include <io.h>

#include <bit>
#include <tuple>

#include "platform/windows/handle.hpp"

namespace labyrinth::detail {
namespace {

HANDLE handle_of(int descriptor) { return std::bit_cast<HANDLE>(_get_osfhandle(descriptor)); }

std::optional<BY_HANDLE_FILE_INFORMATION> facts_of_regular(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION facts{};
  const bool is_regular = GetFileType(file) == FILE_TYPE_DISK &&
                          GetFileInformationByHandle(file, &facts) &&
                          (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
  return is_regular ? std::optional(facts) : std::nullopt;
}

std::uint64_t from_halves(std::uint64_t high, std::uint64_t low) { return high << 32 | low; }

std::optional<FileIdentity> identity_of_handle(HANDLE file) {
  const auto facts = facts_of_regular(file);
  if (!facts) return std::nullopt;
  return FileIdentity(facts->dwVolumeSerialNumber,
                      from_halves(facts->nFileIndexHigh, facts->nFileIndexLow));
}

/// Opening a pipe, even to look, would use up its connection.
bool names_pipe(std::filesystem::path path) {
  return _wcsnicmp(path.make_preferred().c_str(), LR"(\\.\pipe\)", 9) == 0;
}

windows::Handle open_to_look(const std::filesystem::path& path) {
  return windows::open(path.c_str(), 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

}  // namespace

FileKind kind_of_file(const std::filesystem::path& path) {
  if (names_pipe(path)) return FileKind::pipe_or_device;
  const windows::Handle file = open_to_look(path);
  if (!file) return FileKind::unknown;
  if (GetFileType(file.get()) != FILE_TYPE_DISK) return FileKind::pipe_or_device;
  return facts_of_regular(file.get()) ? FileKind::regular : FileKind::folder;
}

std::optional<FileIdentity> identity_of(const std::filesystem::path& path) {
  const windows::Handle file = names_pipe(path) ? nullptr : open_to_look(path);
  return file ? identity_of_handle(file.get()) : std::nullopt;
}

std::optional<FileIdentity> identity_of(int descriptor) {
  return identity_of_handle(handle_of(descriptor));
}

int open_to_read(const std::filesystem::path& path) {
  windows::Handle file = windows::open(path.c_str(), GENERIC_READ, OPEN_EXISTING);
  if (!file) {
    const int fault = windows::last_error_number();
    errno = kind_of_file(path) == FileKind::folder ? EISDIR : fault;
    return -1;
  }
  const int descriptor =
      _open_osfhandle(reinterpret_cast<std::intptr_t>(file.get()), _O_RDONLY | _O_NOINHERIT);
  if (descriptor >= 0) std::ignore = file.release();
  return descriptor;
}

void close_descriptor(int descriptor) noexcept { _close(descriptor); }

std::optional<std::int64_t> regular_size(int descriptor) {
  const auto facts = facts_of_regular(handle_of(descriptor));
  if (!facts) return std::nullopt;
  return from_halves(facts->nFileSizeHigh, facts->nFileSizeLow);
}

std::int64_t seek_descriptor(int descriptor, std::int64_t offset, int whence) {
  return _lseeki64(descriptor, offset, whence);
}

std::ptrdiff_t read_descriptor(int descriptor, std::span<char> into) {
  void* const file = handle_of(descriptor);
  DWORD got = 0;
  while (ReadFile(file, into.data(), windows::piece_of(into.size()), &got, nullptr)) {
    // A pipe passes on even an empty write. Its end comes as an error instead.
    const bool is_empty_write = got == 0 && !into.empty() && GetFileType(file) == FILE_TYPE_PIPE &&
                                PeekNamedPipe(file, nullptr, 0, nullptr, nullptr, nullptr);
    if (!is_empty_write) return got;
  }
  errno = windows::last_error_number();
  return errno == EPIPE ? 0 : -1;
}

bool await_bytes(int descriptor, std::chrono::milliseconds patience) {
  // Windows cannot wait on a pipe without reading it.
  const auto deadline = std::chrono::steady_clock::now() + patience;
  DWORD count = 0;
  while (PeekNamedPipe(handle_of(descriptor), nullptr, 0, nullptr, &count, nullptr) && count == 0) {
    const auto left = deadline - std::chrono::steady_clock::now();
    if (left.count() <= 0) return false;
    // Even the shortest sleep is long beside a busy writer's pause.
    Sleep(patience - left < std::chrono::milliseconds(1) ? 0 : 1);
  }
  return true;
}

std::uint64_t bytes_in_pipe(int descriptor) {
  DWORD count = 0;
  return PeekNamedPipe(handle_of(descriptor), nullptr, 0, nullptr, &count, nullptr) ? count : 0;
}

}  // namespace labyrinth::detail
