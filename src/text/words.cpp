#include "text/words.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

namespace labyrinth::detail {
namespace {

template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  if (text.empty()) return std::nullopt;
  Number value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(&text.front(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace

std::string_view trim_end(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  return trim_end(text);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = is_letter(c) ? static_cast<char>(c | 32) : c;
  return lower;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators,
                                    std::size_t most) {
  std::vector<std::string_view> pieces;
  std::size_t start = text.find_first_not_of(separators);
  while (start != std::string_view::npos && pieces.size() < most) {
    const std::size_t end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  return parse_whole<std::int64_t>(text);
}

std::optional<double> to_number(std::string_view text) {
  const std::optional<double> value = parse_whole<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<std::uint8_t>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  bool valid = length >= 2 && length <= 4 && length <= text.size();
  char32_t character = lead & (0xFFU >> length);
  for (std::size_t i = 1; valid && i < length; ++i) {
    valid = (text[i] & 0xC0) == 0x80;
    character = character << 6 | (text[i] & 0x3F);
  }
  valid = valid && character >= 0x80 && character <= 0x10FFFF;
  text.remove_prefix(valid ? length : 1);
  return valid ? character : lead;
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  if ((character >= 0xD800 && character < 0xE000) || character > 0x10FFFF) character = 0xFFFD;
  int rest = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xFF80U >> rest | character >> 6 * rest);
  while (rest-- > 0) text += static_cast<char>(0x80 | (character >> 6 * rest & 0x3F));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 80;
  constexpr std::string_view hex = "0123456789abcdef";
  std::string shown = "'";
  while (!text.empty() && shown.size() <= longest) {
    const char32_t character = take_character(text);
    if (character < 0x20 || (character >= 0x7F && character < 0xA0)) {
      shown += {'\\', 'x', hex[character / 16], hex[character % 16]};
    } else {
      append_utf8(shown, character);
    }
  }
  return shown + (text.empty() ? "'" : "...'");
}

std::string list_names(const std::vector<std::string>& names) {
  constexpr std::size_t most = 30;
  std::vector<std::string_view> seen;
  std::string list;
  for (const std::string& name : names) {
    if (std::ranges::find(seen, name) != seen.end()) continue;
    if (seen.size() == most) return list + " and more";
    list += (seen.empty() ? "" : ", ") + in_quotes(name);
    seen.emplace_back(name);
  }
  return list;
}

}  // namespace labyrinth::detail
