#include "formats/table/fields.hpp"

#include <algorithm>
#include <string>

#include "formats/preamble.hpp"

namespace labyrinth::detail {
namespace {

/// Whether `delimiter` splits the line, and not into pieces of a text grid such as "#..,.#".
bool is_split_by(std::string_view line, char delimiter) {
  if (!has(trim(line), delimiter)) return false;
  bool cells = true;
  for_each_field(line, delimiter, [&](std::string_view field) {
    cells = cells && (field.size() < 2 || field.find_first_not_of("#. ") != std::string_view::npos);
  });
  return cells;
}

/// Numbers between blanks, of which one at least is too long to be a cell of a text grid.
bool holds_long_numbers(std::string_view line) {
  const std::vector<std::string_view> words = split(line, " \t", 64);
  const auto numeric = [](std::string_view word) {
    const bool digits_of_a_grid =
        word.size() > 2 && word.find_first_not_of("01") == std::string_view::npos;
    return !digits_of_a_grid && to_number(word).has_value();
  };
  return words.size() >= 2 && std::all_of(words.begin(), words.end() - 1, numeric) &&
         (has(trim(line), "  ") ||
          std::ranges::any_of(words, [&](auto word) { return word.size() > 1 && numeric(word); }));
}

}  // namespace

std::optional<char> find_delimiter(std::string_view head) {
  std::vector<std::string_view> lines = split(head, "\r\n", 64);
  std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
  if (lines.empty()) return std::nullopt;
  if (lines[0].starts_with("sep=") && lines[0].size() == 5) return lines[0][4];
  while (lines.size() > 1 && reads_as_title(lines[0], "X")) lines.erase(lines.begin());
  if (lines.size() > 1 && to_size_line(lines[0])) lines.erase(lines.begin());
  // Commas come last, since they may be decimal ones.
  for (const char delimiter : {'\t', ';', ','}) {
    const auto split_lines =
        std::ranges::count_if(lines, [&](auto line) { return is_split_by(line, delimiter); });
    if (2 * split_lines >= std::ssize(lines)) return delimiter;
  }
  const auto numbers_only = [](std::string_view line) {
    return line.find_first_not_of("0123456789+-.eE \t") == std::string_view::npos &&
           has(trim(line), ' ');
  };
  if (std::ranges::any_of(lines, holds_long_numbers) && numbers_only(lines[0]) &&
      numbers_only(lines[(lines.size() - 1) / 2])) {
    return ' ';
  }
  return std::nullopt;
}

std::optional<double> field_number(std::string_view field) {
  constexpr std::string_view minus_sign = "\u2212";
  if (field.size() == 1)
    return is_digit(field[0]) ? std::optional<double>(field[0] - '0') : std::nullopt;
  if (const std::optional<double> number = to_number(field)) return number;
  if (field.size() > 64) return std::nullopt;
  std::string plain(field);
  if (field.starts_with(minus_sign)) plain.replace(0, minus_sign.size(), "-");
  std::ranges::replace(plain, ',', '.');
  return to_number(plain);
}

}  // namespace labyrinth::detail
