#include "platform/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

namespace labyrinth::detail {

InputFile::InputFile(const std::filesystem::path& path, Accept accept)
    : name_(path.string()), owns_descriptor_(name_ != "-" || accept != Accept::any) {
  struct stat status{};
  if (accept == Accept::regular_file && stat(path.c_str(), &status) == 0 &&
      !S_ISREG(status.st_mode)) {
    fail(S_ISDIR(status.st_mode) ? "this is a folder, not a file"
                                 : "this is a pipe or a device, not a file");
  }
  if (!owns_descriptor_) name_ = "standard input";
  descriptor_ = owns_descriptor_ ? open(path.c_str(), O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
  if (descriptor_ < 0) fail(errno);
  if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) return;
  // Files that the system makes up as they are read claim to be empty, and so count as pipes.
  const off_t origin = lseek(descriptor_, 0, SEEK_CUR);
  if (origin < 0 || origin >= status.st_size) return;
  origin_ = static_cast<std::uint64_t>(origin);
  size_ = static_cast<std::uint64_t>(status.st_size - origin);
}

InputFile::~InputFile() {
  if (owns_descriptor_) close(descriptor_);
}

void InputFile::seek(std::uint64_t offset) {
  if (offset == offset_) return;
  if (lseek(descriptor_, static_cast<off_t>(origin_ + offset), SEEK_SET) < 0) fail(errno);
  offset_ = offset;
}

std::size_t InputFile::read(std::span<char> into) {
  while (true) {
    const ssize_t got = ::read(descriptor_, into.data(), into.size());
    if (got == 0 && has_shrunk()) fail("the file shrank while it was read");
    if (got >= 0) {
      offset_ += static_cast<std::uint64_t>(got);
      return static_cast<std::size_t>(got);
    }
    if (errno == EISDIR) fail("this is a folder, not a file");
    if (errno != EINTR && errno != EAGAIN) fail(errno);
    static_cast<void>(wait(std::chrono::seconds(1)));
  }
}

bool InputFile::wait(std::chrono::milliseconds patience) const {
  if (size_) return true;
  pollfd request{descriptor_, POLLIN, 0};
  const int events = poll(&request, 1, static_cast<int>(patience.count()));
  // Any other failure is left for read() to name.
  return events > 0 || (events < 0 && errno != EINTR);
}

std::uint64_t InputFile::ready() const {
  if (size_) return *size_ - std::min(*size_, offset_);
  int in_pipe = 0;
  return ioctl(descriptor_, FIONREAD, &in_pipe) == 0 ? std::max(in_pipe, 0) : 0;
}

bool InputFile::has_shrunk() const {
  struct stat status{};
  return size_ && offset_ < *size_ && fstat(descriptor_, &status) == 0 &&
         std::cmp_less(status.st_size, origin_ + *size_);
}

void InputFile::fail(const std::string& cause) const {
  throw Error(Error::Code::io_failure, cause, {name_});
}

void InputFile::fail(int error_number) const {
  throw Error(error_number == ENOENT ? Error::Code::missing_file : Error::Code::io_failure,
              "cannot read the file: " + std::generic_category().message(error_number), {name_});
}

}  // namespace labyrinth::detail
