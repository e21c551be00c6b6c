#include "formats/source.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "formats/files.hpp"
#include "platform/paths.hpp"
#include "runtime/monitor.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::size_t window_bytes = std::size_t{32} << 10;

/// A count that a file states may not fit in a size_t, and all past a pipe's limit are alike.
std::size_t within_reach(std::uint64_t count) {
  return static_cast<std::size_t>(std::min<std::uint64_t>(count, max_pipe_bytes + 1));
}

}  // namespace

Source::Source(std::filesystem::path path, Accept accept) : path_(std::move(path)) {
  SuppliedFiles* const supplied = supplied_files();
  if (supplied == nullptr) {
    size_ = file_.emplace(path_, accept).size();
  } else if (const std::string* content = supplied->find(path_)) {
    window_ = *content;
  } else {
    throw error("cannot read the file: there is none of this name", Error::Code::missing_file);
  }
}

Source::Source(std::string_view content, std::filesystem::path name)
    : path_(std::move(name)), window_(content) {}

void Source::close_file() noexcept {
  file_.reset();
  size_.reset();
}

std::filesystem::path neighbour(const std::filesystem::path& file, std::string_view name) {
  std::string portable(name);
  std::ranges::replace(portable, '\\', '/');
  return file.parent_path() / path_of(portable);
}

void Source::grow(std::size_t capacity) {
  if (capacity <= capacity_) return;
  // realloc moves a large block by remapping it, with no second copy.
  char* const old = buffer_.release();
  char* const larger = static_cast<char*>(std::realloc(old, capacity));
  buffer_.reset(larger != nullptr ? larger : old);
  if (larger == nullptr) {
    throw error("out of memory: the system's limit leaves no room for " + describe_bytes(capacity),
                Error::Code::out_of_memory);
  }
  capacity_ = capacity;
  window_ = {larger, window_.size()};
}

void Source::fill(std::size_t count) {
  if (!file_) return;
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
    std::size_t room = capacity_ - held;
    if (size_) {
      room = static_cast<std::size_t>(std::min<std::uint64_t>(room, *size_ - offset));
      file_->seek(offset);
    }
    const std::size_t got = file_->read({buffer_.get() + held, room});
    if (got == 0 && size_) {
      size_ = offset;
    } else if (got == 0) {
      return close_file();
    }
    window_ = {buffer_.get(), held + got};
  }
}

std::optional<std::uint64_t> Source::left() const noexcept {
  if (!file_) return window_.size() - cursor_;
  if (!size_) return std::nullopt;
  return *size_ - std::min(*size_, position().offset);
}

bool Source::holds(std::uint64_t count) {
  if (!size_) return peek(within_reach(count)).size() == count;
  return *left() >= count;
}

std::string_view Source::rest(std::size_t limit) {
  if (holds(std::uint64_t{limit} + 1)) {
    throw error("the file is past the limit of " + describe_bytes(limit) + " for its format",
                Error::Kind::limit);
  }
  return take(limit);
}

void Source::seek(Position position) {
  line_ = position.line;
  if (!size_) {
    if (position.offset > window_.size()) fill(within_reach(position.offset - cursor_));
    cursor_ = std::min(within_reach(position.offset), window_.size());
  } else if (position.offset >= start_ && position.offset - start_ <= window_.size()) {
    cursor_ = static_cast<std::size_t>(position.offset - start_);
  } else {
    start_ = position.offset;
    cursor_ = 0;
    window_ = window_.substr(0, 0);
  }
}

void Source::decode_rest(TextDecoder decoder) {
  std::string_view wide = rest();
  decoded_.reserve(wide.size() / 2);
  for (; !wide.empty(); wide.remove_prefix(std::min(wide.size(), window_bytes))) {
    decoder.decode(wide.substr(0, window_bytes), decoded_);
  }
  if (decoder.is_cut_off()) throw error("the text ends in the middle of a character");
  close_file();
  buffer_.reset();
  window_ = decoded_;
  start_ = cursor_ = 0;
}

void Source::decode_text() {
  if (std::optional<TextDecoder> decoder = TextDecoder::for_text(peek(16)))
    decode_rest(std::move(*decoder));
  while (peek(byte_order_mark.size()) == byte_order_mark) take(byte_order_mark.size());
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
          compose("line {} is past the limit of {}", line_ + 1, describe_bytes(max_document_bytes)),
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

Error Source::error(const std::string& cause, Error::Code code) const {
  return {code, cause, error(cause).location()};
}

}  // namespace labyrinth::detail
