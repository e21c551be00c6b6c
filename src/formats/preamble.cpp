#include "formats/preamble.hpp"

#include <algorithm>
#include <bitset>

#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {

std::string SizeLine::mismatch(std::int64_t width, std::int64_t height) const {
  return compose("the size line says {} by {}, but the grid below it is {} wide and {} high", first,
                 second, width, height);
}

std::optional<SizeLine> to_size_line(std::string_view line) {
  const std::vector<std::string_view> words = split(line, " \t,;x\"", 3);
  if (words.empty() || words.size() > 2 || has("x;", trim(line).front())) return std::nullopt;
  const std::optional<std::int64_t> first = to_integer(words.front());
  const std::optional<std::int64_t> second = to_integer(words.back());
  if (!first || !second || *first < 1 || *second < 1) return std::nullopt;
  if (words.front().starts_with('0') || words.front().size() > 8) return std::nullopt;
  return SizeLine{*first, *second};
}

bool reads_as_title(std::string_view line, std::string_view symbols) {
  if ((line.starts_with("; ") && !has(line.substr(1), ';')) || line.starts_with("//")) return true;
  std::bitset<128> distinct;
  std::size_t letters = 0;
  std::size_t cells = 0;
  std::size_t run = 0;
  bool word = false;
  for (const char c : line) {
    const bool letter = is_letter(c) && !has(symbols, c);
    run = letter ? run + 1 : 0;
    word = word || run >= 3;
    if (letter) distinct.set(static_cast<std::size_t>(c));
    letters += letter ? 1 : 0;
    cells += !letter && (has("#.+|01", c) || has(symbols, c)) ? 1 : 0;
  }
  // Digits and stops outnumber the letters of a title such as "Level 10.1".
  const bool opens_with_word =
      line.size() > 3 && is_letter(line[0]) && has(line, ' ') && !has(line, '#');
  return word && distinct.count() >= 3 && (letters > cells || opens_with_word);
}

bool is_code_fence(std::string_view line) {
  return line.starts_with("```") && std::ranges::all_of(trim(line.substr(3)), is_letter);
}

std::string title_warning(std::string_view line, std::int64_t number) {
  return compose("line {}, {}, was skipped as a title", number, in_quotes(trim(line)));
}

}  // namespace labyrinth::detail
