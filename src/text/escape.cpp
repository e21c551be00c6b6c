#include "text/escape.hpp"

#include <array>
#include <cstddef>
#include <optional>

namespace labyrinth::detail {
namespace {

/// One well-formed UTF-8 sequence, or one invalid byte, which has no code.
struct Character {
  std::string_view bytes;
  std::optional<char32_t> code;
};

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {text.substr(0, 1), lead};
  const Character invalid{text.substr(0, 1), std::nullopt};
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC0 || lead > 0xF4 || length > text.size()) return invalid;
  char32_t code = lead & (0x7F >> length);
  for (const char next : text.substr(1, length - 1)) {
    if ((next & 0xC0) != 0x80) return invalid;
    code = code << 6 | (next & 0x3F);
  }
  constexpr std::array<char32_t, 5> smallest_of_length{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < smallest_of_length.at(length) || code > 0x10FFFF || surrogate) return invalid;
  return {text.substr(0, length), code};
}

/// Characters that steer a terminal, break or reorder a line, or are forbidden in XML.
bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

std::string hexadecimal(char32_t value, int digits) {
  std::string text;
  while (digits-- > 0) text += "0123456789abcdef"[(value >> 4 * digits) & 15];
  return text;
}

template <class Rewrite>
std::string rewritten(std::string_view text, Rewrite rewrite) {
  std::string result;
  while (!text.empty()) {
    const Character character = first_character(text);
    result += rewrite(character);
    text.remove_prefix(character.bytes.size());
  }
  return result;
}

std::string spelled_out(const Character& character) {
  if (character.code && !is_control(*character.code)) return std::string(character.bytes);
  if (character.bytes.size() > 1) return "\\u" + hexadecimal(*character.code, 4);
  return "\\x" + hexadecimal(static_cast<unsigned char>(character.bytes.front()), 2);
}

std::string in_json(const Character& character) {
  if (!character.code) return "\\ufffd";
  if (character.bytes == "\"" || character.bytes == "\\") return {'\\', character.bytes.front()};
  if (is_control(*character.code)) return "\\u" + hexadecimal(*character.code, 4);
  return std::string(character.bytes);
}

std::string in_xml(const Character& character) {
  if (character.bytes == "<") return "&lt;";
  if (character.bytes == ">") return "&gt;";
  if (character.bytes == "&") return "&amp;";
  if (character.bytes == "\"") return "&quot;";
  if (character.bytes == "'") return "&apos;";
  return spelled_out(character);
}

}  // namespace

std::string terminal_text(std::string_view text) { return rewritten(text, spelled_out); }
std::string json_string(std::string_view text) { return '"' + rewritten(text, in_json) + '"'; }
std::string xml_text(std::string_view text) { return rewritten(text, in_xml); }

}  // namespace labyrinth::detail
