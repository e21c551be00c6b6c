#include "judge/input.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>

#include "platform/paths.hpp"
#include "text/compose.hpp"

namespace labyrinth::judge {
namespace {

constexpr std::chrono::milliseconds time_between_hooks{100};

}  // namespace

Input::Input(const std::string& path)
    : name_(path == "-" ? "" : path),
      file_(std::in_place, detail::path_of(path)),
      buffer_(window_size) {}

Input::Input(std::string_view text, std::string name)
    : name_(std::move(name)), buffer_(text.size()), size_(text.size()) {
  std::ranges::copy(text, buffer_.data());
}

std::string_view Input::text(std::size_t from, std::size_t count) const {
  return {reinterpret_cast<const char*>(buffer_.data()) + from, count};
}

void Input::begin_text() {
  const auto head = [this](std::size_t count) {
    count = peek_bytes(count).size();
    return text(next_, count);
  };
  // To look further into plain text would be to wait for a pipe that may wait for an answer.
  if (!decoder_ && peek() != end && (peek() == 0 || peek() >= 0xFE || peek(1) == 0)) {
    decoder_ = detail::TextDecoder::for_text(head(4));
    const std::size_t raw = size_ - next_;
    size_ = next_;
    decode(raw);
  }
  while (peek() == 0xEF && head(3) == detail::byte_order_mark) next_ += 3;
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
  constexpr std::size_t closing_bytes = 16;
  return size_ - next_ > closing_bytes || bytes_ready() > closing_bytes;
}

bool Input::fill(std::size_t count) {
  while (size_ - next_ < count && file_) {
    if (on_read_) on_read_();
    if (!file_->wait(time_between_hooks)) continue;
    make_room(count);
    const std::size_t got =
        file_->read({reinterpret_cast<char*>(buffer_.data()) + size_, buffer_.size() - size_});
    if (got == 0) file_.reset();
    decode(got);
  }
  return size_ - next_ >= count;
}

void Input::make_room(std::size_t count) {
  const std::size_t kept = size_ - next_;
  if (kept + count > buffer_.size()) {
    detail::Buffer<std::uint8_t> larger(kept + 2 * count);
    std::memcpy(larger.data(), buffer_.data() + next_, kept);
    buffer_ = std::move(larger);
  } else if (next_ != 0) {
    std::memmove(buffer_.data(), buffer_.data() + next_, kept);
  }
  next_ = 0;
  size_ = kept;
}

void Input::decode(std::size_t count) {
  if (decoder_) {
    std::string decoded;
    decoder_->decode(text(size_, count), decoded);
    count = decoded.size();
    make_room(count);
    std::ranges::copy(decoded, buffer_.data() + size_);
  }
  size_ += count;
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
  return detail::compose("byte 0x{:02X}", byte);
}

}  // namespace labyrinth::judge
