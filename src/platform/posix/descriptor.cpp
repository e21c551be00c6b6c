#include "platform/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace labyrinth::detail {

FileKind kind_of_file(const std::filesystem::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return FileKind::unknown;
  if (S_ISREG(status.st_mode)) return FileKind::regular;
  return S_ISDIR(status.st_mode) ? FileKind::folder : FileKind::pipe_or_device;
}

std::optional<FileIdentity> identity_of(const std::filesystem::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileIdentity(status.st_dev, status.st_ino);
}

std::optional<FileIdentity> identity_of(int descriptor) {
  struct stat status{};
  if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileIdentity(status.st_dev, status.st_ino);
}

int open_to_read(const std::filesystem::path& path) {
  return open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

void close_descriptor(int descriptor) noexcept { close(descriptor); }

std::optional<std::int64_t> regular_size(int descriptor) {
  struct stat status{};
  if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

std::int64_t seek_descriptor(int descriptor, std::int64_t offset, int whence) {
  return lseek(descriptor, static_cast<off_t>(offset), whence);
}

std::ptrdiff_t read_descriptor(int descriptor, std::span<char> into) {
  return ::read(descriptor, into.data(), into.size());
}

bool await_bytes(int descriptor, std::chrono::milliseconds patience) {
  pollfd request{descriptor, POLLIN, 0};
  const int events = poll(&request, 1, static_cast<int>(patience.count()));
  return events > 0 || (events < 0 && errno != EINTR);
}

std::uint64_t bytes_in_pipe(int descriptor) {
  int count = 0;
  return ioctl(descriptor, FIONREAD, &count) == 0 ? std::max(count, 0) : 0;
}

}  // namespace labyrinth::detail
