#include "formats/source.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <utility>

#include "runtime/monitor.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t window_bytes = std::size_t{32} << 10;

struct WideEncoding {
  std::size_t unit;
  bool big_endian;
};

std::optional<WideEncoding> wide_encoding(std::string_view head) {
  if (head.starts_with("\xFF\xFE\0\0"sv)) return WideEncoding{4, false};
  if (head.starts_with("\0\0\xFE\xFF"sv)) return WideEncoding{4, true};
  if (head.starts_with("\xFF\xFE")) return WideEncoding{2, false};
  if (head.starts_with("\xFE\xFF")) return WideEncoding{2, true};
  // With no mark, ASCII in UTF-16 still shows as a zero in every second byte.
  const auto zeros_at = [&](std::size_t parity) {
    for (std::size_t i = 0; i < head.size(); ++i) {
      if ((head[i] == 0) != (i % 2 == parity)) return false;
    }
    return head.size() >= 4;
  };
  if (zeros_at(1)) return WideEncoding{2, false};
  if (zeros_at(0)) return WideEncoding{2, true};
  return std::nullopt;
}

std::string to_utf8(std::string_view wide, WideEncoding encoding) {
  const auto unit_at = [&](std::size_t at) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < encoding.unit; ++i) {
      unit = unit << 8 | as_bytes(wide)[at + (encoding.big_endian ? i : encoding.unit - 1 - i)];
    }
    return unit;
  };
  std::string text;
  text.reserve(wide.size() / encoding.unit);
  for (std::size_t at = 0; at < wide.size(); at += encoding.unit) {
    char32_t character = unit_at(at);
    if (character >> 10 == 0x36 && at + encoding.unit < wide.size()) {
      at += encoding.unit;
      character = 0x10000 + ((character & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
    }
    append_utf8(text, character);
  }
  return text;
}

}  // namespace

Source::Source(std::filesystem::path path, Accept accept) : path_(std::move(path)) {
  struct stat status{};
  if (accept == Accept::regular_file && stat(path_.c_str(), &status) == 0 &&
      !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) {
    throw error("this is a pipe or a device, not a file", Error::Kind::io);
  }
  const bool standard_input = path_ == "-" && accept == Accept::any;
  descriptor_ = standard_input ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                               : open(path_.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ < 0) throw system_error(errno);
  fstat(descriptor_, &status);
  if (S_ISDIR(status.st_mode)) {
    close_file();
    throw error("this is a folder, not a file", Error::Kind::io);
  }
  // Standard input may stand in the middle of a file, which then reads like a pipe.
  if (S_ISREG(status.st_mode) && status.st_size > 0 && lseek(descriptor_, 0, SEEK_CUR) == 0)
    size_ = status.st_size;
}

Source::Source(std::string_view content, std::filesystem::path name)
    : path_(std::move(name)), window_(content) {}

Source::~Source() { close_file(); }

void Source::close_file() noexcept {
  if (descriptor_ >= 0) close(descriptor_);
  descriptor_ = -1;
  size_.reset();
}

std::filesystem::path neighbour(const std::filesystem::path& file, std::string_view name) {
  std::string portable(name);
  std::ranges::replace(portable, '\\', '/');
  return file.parent_path() / portable;
}

void Source::grow(std::size_t capacity) {
  if (capacity <= capacity_) return;
  // realloc moves a large block by remapping it, with no second copy.
  char* const old = buffer_.release();
  char* const larger = static_cast<char*>(std::realloc(old, capacity));
  buffer_.reset(larger != nullptr ? larger : old);
  if (larger == nullptr) {
    throw error("out of memory: the system's limit leaves no room for " + describe_bytes(capacity),
                Error::Kind::limit);
  }
  capacity_ = capacity;
  window_ = {larger, window_.size()};
}

void Source::fill(std::size_t count) {
  if (descriptor_ < 0) return;
  if (size_ && cursor_ > 0) {
    std::memmove(buffer_.get(), buffer_.get() + cursor_, window_.size() - cursor_);
    window_.remove_suffix(cursor_);
    start_ += std::exchange(cursor_, 0);
  }
  while (window_.size() - cursor_ < count) {
    const std::size_t held = window_.size();
    const std::uint64_t offset = start_ + held;
    if (size_ && offset >= *size_) return;
    if (held >= max_pipe_bytes) {
      throw error("past the limit of " + describe_bytes(max_pipe_bytes) + " from a pipe",
                  Error::Kind::limit);
    }
    if (held == capacity_) grow(held + std::max(held / 4, window_bytes));
    char* const end = buffer_.get() + held;
    const ssize_t got =
        size_ ? pread(descriptor_, end, std::min<std::uint64_t>(capacity_ - held, *size_ - offset),
                      static_cast<off_t>(offset))
              : read(descriptor_, end, capacity_ - held);
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) throw system_error(errno);
    if (got == 0 && size_) throw error("the file shrank while it was read", Error::Kind::io);
    if (got == 0) return close_file();
    window_ = {buffer_.get(), held + static_cast<std::size_t>(got)};
  }
}

std::optional<std::uint64_t> Source::left() const noexcept {
  if (descriptor_ < 0) return window_.size() - cursor_;
  if (!size_) return std::nullopt;
  return *size_ - std::min(*size_, position().offset);
}

bool Source::holds(std::uint64_t count) {
  if (!size_) return peek(count).size() == count;
  return *left() >= count;
}

std::string_view Source::rest(std::size_t limit) {
  if (holds(limit + 1)) {
    throw error("the file is past the limit of " + describe_bytes(limit) + " for its format",
                Error::Kind::limit);
  }
  return take(limit);
}

void Source::seek(Position position) {
  line_ = position.line;
  if (!size_) {
    if (position.offset > window_.size()) fill(position.offset - cursor_);
    cursor_ = std::min<std::uint64_t>(position.offset, window_.size());
  } else if (position.offset >= start_ && position.offset - start_ <= window_.size()) {
    cursor_ = position.offset - start_;
  } else {
    start_ = position.offset;
    cursor_ = 0;
    window_ = window_.substr(0, 0);
  }
}

void Source::decode_text() {
  if (const std::optional<WideEncoding> encoding = wide_encoding(peek(16))) {
    const std::string_view wide = rest();
    if (wide.size() % encoding->unit != 0)
      throw error("the text ends in the middle of a character");
    decoded_ = to_utf8(wide, *encoding);
    close_file();
    buffer_.reset();
    window_ = decoded_;
    start_ = cursor_ = 0;
  }
  while (peek(3) == "\xEF\xBB\xBF") take(3);
  // Old Macintosh files end their lines with a carriage return alone.
  for (std::size_t count = 4096; count <= max_document_bytes; count *= 4) {
    const std::string_view head = peek(count);
    if (has(head, '\n') || has(head, '\0')) break;
    if (has(head.substr(0, count - 2), '\r')) line_end_ = '\r';
    if (line_end_ == '\r' || head.size() < count) break;
  }
}

std::optional<std::string_view> Source::line() {
  std::size_t end = window_.find(line_end_, cursor_);
  while (end == std::string_view::npos) {
    const std::size_t searched = window_.size() - cursor_;
    if (searched > max_document_bytes) {
      throw error(
          concat("line ", line_ + 1, " is past the limit of ", describe_bytes(max_document_bytes)),
          Error::Kind::limit);
    }
    fill(searched + 1);
    if (window_.size() - cursor_ == searched) break;
    end = window_.find(line_end_, cursor_ + searched);
  }
  if (cursor_ == window_.size()) return std::nullopt;
  std::string_view text = window_.substr(cursor_, end - cursor_);
  cursor_ = std::min(cursor_ + text.size() + 1, window_.size());
  ++line_;
  constexpr char control_z = '\x1A';
  while (text.ends_with('\r') || text.ends_with(control_z)) text.remove_suffix(1);
  return text;
}

Error Source::error(const std::string& cause, std::int64_t line, std::int64_t column) const {
  return Error(cause, {path_ == "-" ? "standard input" : path_.string(), line, column});
}

Error Source::error(const std::string& cause, Error::Kind kind) const {
  return Error(cause, error(cause).location(), kind);
}

Error Source::system_error(int code) const {
  return error("cannot read the file: " + std::generic_category().message(code), Error::Kind::io);
}

}  // namespace labyrinth::detail
