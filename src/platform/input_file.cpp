#include "platform/input_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "platform/descriptor.hpp"

namespace labyrinth::detail {

InputFile::InputFile(const std::filesystem::path& path, Accept accept)
    : name_(path.string()), owns_descriptor_(name_ != "-" || accept != Accept::any) {
  if (accept == Accept::regular_file) {
    const FileKind kind = kind_of_file(path);
    if (kind == FileKind::folder) fail(EISDIR);
    if (kind == FileKind::pipe_or_device) fail("this is a pipe or a device, not a file");
  }
  if (!owns_descriptor_) name_ = "standard input";
  descriptor_ = owns_descriptor_ ? open_to_read(path) : standard_input;
  if (descriptor_ < 0) fail(errno);
  const std::optional<std::int64_t> end = regular_size(descriptor_);
  if (!end) return;
  // Files that the system makes up as they are read claim to be empty, and so count as pipes.
  const std::int64_t origin = seek_descriptor(descriptor_, 0, SEEK_CUR);
  if (origin < 0 || origin >= *end) return;
  origin_ = static_cast<std::uint64_t>(origin);
  size_ = static_cast<std::uint64_t>(*end - origin);
}

InputFile::~InputFile() {
  if (owns_descriptor_) close_descriptor(descriptor_);
}

void InputFile::seek(std::uint64_t offset) {
  if (offset == offset_) return;
  const auto position = static_cast<std::int64_t>(origin_ + offset);
  if (seek_descriptor(descriptor_, position, SEEK_SET) < 0) fail(errno);
  offset_ = offset;
}

std::size_t InputFile::read(std::span<char> into) {
  while (true) {
    const std::ptrdiff_t got = read_descriptor(descriptor_, into);
    if (got == 0 && has_shrunk()) fail("the file shrank while it was read");
    if (got >= 0) {
      offset_ += static_cast<std::uint64_t>(got);
      return static_cast<std::size_t>(got);
    }
    if (errno != EINTR && errno != EAGAIN) fail(errno);
    static_cast<void>(wait(std::chrono::seconds(1)));
  }
}

bool InputFile::wait(std::chrono::milliseconds patience) const {
  return size_ || await_bytes(descriptor_, patience);
}

std::uint64_t InputFile::ready() const {
  return size_ ? *size_ - std::min(*size_, offset_) : bytes_in_pipe(descriptor_);
}

bool InputFile::has_shrunk() const {
  if (!size_ || offset_ >= *size_) return false;
  const std::optional<std::int64_t> end = regular_size(descriptor_);
  return end && std::cmp_less(*end, origin_ + *size_);
}

void InputFile::fail(const std::string& cause) const {
  throw Error(Error::Code::io_failure, cause, {name_});
}

void InputFile::fail(int error_number) const {
  if (error_number == EISDIR) fail("this is a folder, not a file");
  throw Error(error_number == ENOENT ? Error::Code::missing_file : Error::Code::io_failure,
              "cannot read the file: " + std::generic_category().message(error_number), {name_});
}

}  // namespace labyrinth::detail
