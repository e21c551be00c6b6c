#pragma once

// Bytes to characters and back, through utfcpp. Every reader of text decodes it here.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace labyrinth::detail {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// One well-formed UTF-8 sequence, or one invalid byte, which has no code.
struct Character {
  std::string_view bytes;
  std::optional<char32_t> code;
};

/// `text` is not empty.
[[nodiscard]] Character first_character(std::string_view text);
/// Removes the first character from UTF-8 text. A byte that is not UTF-8 is read as Latin-1.
[[nodiscard]] char32_t take_character(std::string_view& text);
/// What is not a character becomes U+FFFD.
void append_utf8(std::string& text, char32_t character);

/// Turns UTF-16 or UTF-32 into UTF-8, in pieces that may end anywhere.
class TextDecoder {
 public:
  /// The decoder for a text that starts with `head`, of four bytes or more. Empty if it needs none.
  [[nodiscard]] static std::optional<TextDecoder> for_text(std::string_view head);

  /// A byte-order mark stays, as byte_order_mark.
  void decode(std::string_view bytes, std::string& text);
  /// Whether the bytes so far end in the middle of a character.
  [[nodiscard]] bool is_cut_off() const noexcept { return !unread_.empty(); }

 private:
  TextDecoder(std::size_t unit_size, bool big_endian)
      : unit_size_(unit_size), big_endian_(big_endian) {}

  [[nodiscard]] char32_t unit_at(std::size_t offset) const;

  std::size_t unit_size_;
  bool big_endian_;
  std::string unread_;
};

}  // namespace labyrinth::detail
