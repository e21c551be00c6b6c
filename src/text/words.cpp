#include "text/words.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "text/compose.hpp"

namespace labyrinth::detail {
namespace {

template <class Number, class Parse>
std::optional<Number> parse_whole(std::string_view text, Parse parse) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  if (text.empty()) return std::nullopt;
  Number value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = parse(&text.front(), end, value);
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
  return parse_whole<std::int64_t>(text, [](auto&&... all) { return std::from_chars(all...); });
}

std::optional<double> to_real(std::string_view text) {
  return parse_whole<double>(text, [](auto&&... all) { return fast_float::from_chars(all...); });
}

std::optional<double> to_number(std::string_view text) {
  const std::optional<double> value = to_real(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 80;
  std::string shown = "'";
  while (!text.empty() && shown.size() <= longest) {
    const char32_t character = take_character(text);
    if (character < 0x20 || (character >= 0x7F && character < 0xA0)) {
      shown += compose("\\x{:02x}", static_cast<unsigned>(character));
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
