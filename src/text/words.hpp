#pragma once

// Small pieces of text handling that the readers share.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/unicode.hpp"

namespace labyrinth::detail {

[[nodiscard]] constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_letter(char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; }
[[nodiscard]] constexpr bool has(std::string_view text, char c) {
  return text.find(c) != std::string_view::npos;
}
[[nodiscard]] constexpr bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
[[nodiscard]] inline std::span<const std::uint8_t> as_bytes(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

[[nodiscard]] std::string_view trim_end(std::string_view text);
[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::string lower_case(std::string_view text);
/// The first `most` non-empty pieces between any of the `separators`.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text,
                                                  std::string_view separators,
                                                  std::size_t most = 4096);

/// Empty unless the whole text is a number, and a finite one.
[[nodiscard]] std::optional<std::int64_t> to_integer(std::string_view text);
[[nodiscard]] std::optional<double> to_number(std::string_view text);
/// As to_number, but also "inf", "infinity" and "nan", in any case.
[[nodiscard]] std::optional<double> to_real(std::string_view text);

/// A user's text for a message: in quotes, shortened, and with control characters spelled out.
[[nodiscard]] std::string in_quotes(std::string_view text);
/// The first few distinct names, each in quotes.
[[nodiscard]] std::string list_names(const std::vector<std::string>& names);

}  // namespace labyrinth::detail
