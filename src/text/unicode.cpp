#include "text/unicode.hpp"

#include <utf8.h>

#include <array>
#include <iterator>

namespace labyrinth::detail {
namespace {

using namespace std::string_view_literals;

constexpr bool is_lead_surrogate(char32_t unit) { return unit >> 10 == 0xD800 >> 10; }
constexpr bool is_trail_surrogate(char32_t unit) { return unit >> 10 == 0xDC00 >> 10; }

}  // namespace

Character first_character(std::string_view text) {
  const std::string_view head = text.substr(0, 4);
  auto end = head.begin();
  if (utf8::find_invalid(end, head.end()) == end) return {text.substr(0, 1), std::nullopt};
  const char32_t code = utf8::unchecked::next(end);
  return {{head.begin(), end}, code};
}

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const Character first = lead < 0x80 ? Character{text.substr(0, 1), lead} : first_character(text);
  text.remove_prefix(first.bytes.size());
  return first.code.value_or(lead);
}

void append_utf8(std::string& text, char32_t character) {
  const bool valid =
      character <= 0x10FFFF && !is_lead_surrogate(character) && !is_trail_surrogate(character);
  utf8::unchecked::append(valid ? character : U'\uFFFD', std::back_inserter(text));
}

std::optional<TextDecoder> TextDecoder::for_text(std::string_view head) {
  if (head.starts_with("\xFF\xFE\0\0"sv)) return TextDecoder(4, false);
  if (head.starts_with("\0\0\xFE\xFF"sv)) return TextDecoder(4, true);
  if (head.starts_with("\xFF\xFE")) return TextDecoder(2, false);
  if (head.starts_with("\xFE\xFF")) return TextDecoder(2, true);
  // With no mark, ASCII in UTF-16 still shows as a zero in every second byte.
  const auto zeros_at = [&](std::size_t parity) {
    for (std::size_t i = 0; i < head.size(); ++i) {
      if ((head[i] == 0) != (i % 2 == parity)) return false;
    }
    return head.size() >= 4;
  };
  if (zeros_at(1)) return TextDecoder(2, false);
  if (zeros_at(0)) return TextDecoder(2, true);
  return std::nullopt;
}

char32_t TextDecoder::unit_at(std::size_t offset) const {
  const auto byte = [&](std::size_t significance) -> char32_t {
    return static_cast<unsigned char>(
        unread_[offset + (big_endian_ ? unit_size_ - 1 - significance : significance)]);
  };
  return byte(0) | byte(1) << 8 | (unit_size_ == 4 ? byte(2) << 16 | byte(3) << 24 : 0);
}

void TextDecoder::decode(std::string_view bytes, std::string& text) {
  unread_ += bytes;
  std::size_t at = 0;
  for (; at + unit_size_ <= unread_.size(); at += unit_size_) {
    const char32_t unit = unit_at(at);
    const bool opens_pair = unit_size_ == 2 && is_lead_surrogate(unit);
    if (opens_pair && at + 2 * unit_size_ > unread_.size()) break;
    if (unit < 0x80) {
      text += static_cast<char>(unit);
    } else if (opens_pair && is_trail_surrogate(unit_at(at + unit_size_))) {
      at += unit_size_;
      const std::array pair{unit, unit_at(at)};
      utf8::unchecked::utf16to8(pair.begin(), pair.end(), std::back_inserter(text));
    } else {
      append_utf8(text, unit);
    }
  }
  unread_.erase(0, at);
}

}  // namespace labyrinth::detail
