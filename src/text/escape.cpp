#include "text/escape.hpp"

#include "text/compose.hpp"
#include "text/unicode.hpp"

namespace labyrinth::detail {
namespace {

/// Characters that steer a terminal, break or reorder a line, or are forbidden in XML.
bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

std::string as_code(char32_t code) { return compose("\\u{:04x}", static_cast<unsigned>(code)); }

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
  if (character.bytes.size() > 1) return as_code(*character.code);
  return compose("\\x{:02x}", static_cast<unsigned char>(character.bytes.front()));
}

std::string in_json(const Character& character) {
  if (!character.code) return "\\ufffd";
  if (character.bytes == "\"" || character.bytes == "\\") return {'\\', character.bytes.front()};
  if (is_control(*character.code)) return as_code(*character.code);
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
