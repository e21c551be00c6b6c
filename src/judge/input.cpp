#include "judge/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <system_error>

namespace labyrinth::judge {
namespace {

constexpr std::size_t window_size = std::size_t{64} << 10;
constexpr int milliseconds_between_hooks = 100;
constexpr std::uint8_t not_ascii = 0xFF;

std::string last_error() { return std::generic_category().message(errno); }

std::uint8_t narrowed(int code_unit) {
  if (code_unit == 0xA0) return ' ';
  return code_unit < 0x80 ? static_cast<std::uint8_t>(code_unit) : not_ascii;
}

}  // namespace

Input::Input(const std::string& path)
    : name_(path == "-" ? "" : path), owns_descriptor_(path != "-"), buffer_(window_size) {
  descriptor_ = owns_descriptor_ ? ::open(path.c_str(), O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
  if (descriptor_ < 0) throw io_error("cannot open the file: " + last_error());
  struct stat status{};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) {
    file_size_ = status.st_size;
    file_offset_ = lseek(descriptor_, 0, SEEK_CUR);
  }
}

Input::Input(const char* text, std::size_t size) : ended_(true), buffer_(size), size_(size) {
  std::copy_n(text, size, buffer_.data());
}

Input::~Input() {
  if (owns_descriptor_) close(descriptor_);
}

void Input::skip_byte_order_mark() {
  const int first = peek();
  if (first == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF) {
    next_ += 3;
  } else if (encoding_ == Encoding::bytes && first >= 0xFE && peek(1) == (first ^ 1)) {
    encoding_ = first == 0xFF ? Encoding::utf16_little : Encoding::utf16_big;
    next_ += 2;
    const std::size_t raw = size_ - next_;
    size_ = next_;
    decode(raw);
  }
}

bool Input::skip_line_break() {
  const int first = peek();
  if (!is_line_break(first)) return false;
  const std::size_t size = first == '\r' && peek(1) == '\n' ? 2 : 1;
  next_ += size;
  ++line_;
  column_ = 1;
  return true;
}

std::size_t Input::blank_size(std::size_t ahead) {
  const int byte = peek(ahead);
  if (byte == ' ' || byte == '\t' || byte == '\f' || byte == '\v') return 1;
  return byte == 0xC2 && peek(ahead + 1) == 0xA0 ? 2 : 0;
}

void Input::skip_blanks() {
  for (std::size_t size = blank_size(0); size != 0; size = blank_size(0)) {
    next_ += size;
    ++column_;
  }
}

void Input::skip_whitespace() {
  skip_blanks();
  while (skip_line_break()) skip_blanks();
}

bool Input::has_more_ready() const {
  // A closing "0 0" and a few line breaks are no further case.
  constexpr std::int64_t closing_bytes = 16;
  const auto buffered = static_cast<std::int64_t>(size_ - next_);
  if (buffered > closing_bytes) return true;
  if (file_size_ >= 0) return file_size_ - file_offset_ + buffered > closing_bytes;
  int in_pipe = 0;
  return !ended_ && ioctl(descriptor_, FIONREAD, &in_pipe) == 0 && in_pipe > closing_bytes;
}

bool Input::fill(std::size_t count) {
  while (size_ - next_ < count && !ended_) {
    make_room(count);
    const std::size_t got = read_some(buffer_.span().subspan(size_));
    ended_ = got == 0;
    decode(got);
  }
  return size_ - next_ >= count;
}

void Input::make_room(std::size_t count) {
  const std::size_t kept = size_ - next_;
  if (2 * count > buffer_.size()) {
    detail::Buffer<std::uint8_t> larger(3 * count);
    std::memcpy(larger.data(), buffer_.data() + next_, kept);
    buffer_ = std::move(larger);
  } else if (next_ != 0) {
    std::memmove(buffer_.data(), buffer_.data() + next_, kept);
  }
  next_ = 0;
  size_ = kept;
}

std::size_t Input::read_some(std::span<std::uint8_t> into) {
  while (true) {
    if (on_read_) on_read_();
    if (file_size_ < 0 && !wait_for_bytes(milliseconds_between_hooks)) continue;
    const ssize_t got = read(descriptor_, into.data(), into.size());
    if (got < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (got < 0 && errno == EISDIR) throw io_error("this is a folder, not a file");
    if (got < 0) throw io_error("cannot read: " + last_error());
    if (file_size_ >= 0) file_offset_ += got;
    struct stat status{};
    if (got == 0 && file_offset_ < file_size_ && fstat(descriptor_, &status) == 0 &&
        status.st_size < file_size_) {
      throw io_error("the file shrank while it was being read");
    }
    return static_cast<std::size_t>(got);
  }
}

bool Input::wait_for_bytes(int milliseconds) const {
  pollfd request{descriptor_, POLLIN, 0};
  const int ready = poll(&request, 1, milliseconds);
  // Any other failure is left for read() to name.
  return ready > 0 || (ready < 0 && errno != EINTR);
}

void Input::decode(std::size_t count) {
  if (encoding_ == Encoding::bytes) {
    size_ += count;
    return;
  }
  for (const int byte : buffer_.span().subspan(size_, count)) {
    if (half_unit_ == end) {
      half_unit_ = byte;
      continue;
    }
    const int first = std::exchange(half_unit_, end);
    buffer_[size_++] =
        narrowed(encoding_ == Encoding::utf16_little ? first | byte << 8 : first << 8 | byte);
  }
}

Error Input::io_error(const std::string& cause) const {
  return Error(cause, {name_.empty() ? "standard input" : name_}, Error::Kind::io);
}

std::string describe_byte(int byte) {
  switch (byte) {
    case Input::end:
      return "the end of the input";
    case '\n':
      return "the end of the line";
    case '\r':
      return "a carriage return";
    case ' ':
      return "a space";
    case '\t':
      return "a tab";
    default:
      break;
  }
  if (byte > ' ' && byte < 0x7F) return {'\'', static_cast<char>(byte), '\''};
  constexpr std::string_view hex = "0123456789ABCDEF";
  return std::string("byte 0x") + hex[byte >> 4] + hex[byte & 15];
}

}  // namespace labyrinth::judge
