#include "formats/table/fields.hpp"

#include <algorithm>
#include <string>

#include "formats/preamble.hpp"
#include "formats/readers.hpp"

namespace labyrinth::detail {
namespace {

using Lines = std::vector<std::string_view>;

/// Whether `delimiter` splits the line, and not into pieces of a text grid such as "#..,.#".
bool is_split_by(std::string_view line, char delimiter) {
  if (!has(trim(line), delimiter)) return false;
  bool cells = true;
  for_each_field(line, delimiter, [&](std::string_view field) {
    cells = cells && (field.size() < 2 || field.find_first_not_of("#. ") != std::string_view::npos);
  });
  return cells;
}

/// What some lines look like when one delimiter splits them.
struct Fit {
  std::int64_t fields = 0;
  std::int64_t data = 0;
  /// The lines of several fields, in which all but perhaps an index are data.
  std::int64_t rows = 0;
  /// Whether those have a field, or a gap, of more than one character.
  bool wide = false;
  /// Whether their data are all runs of '1', as walls drawn around blanks would be.
  bool only_ones = true;

  Fit(const Lines& lines, char delimiter) {
    for (const std::string_view line : lines) add(line, delimiter);
  }
  [[nodiscard]] bool beats(const Fit& other) const {
    return data * other.fields > other.data * fields;
  }

 private:
  void add(std::string_view line, char delimiter) {
    std::int64_t count = 0;
    bool row = true;
    bool long_field = has(trim(line), "  ");
    bool ones = true;
    for_each_field(line, delimiter, [&](std::string_view field) {
      if (field.empty()) return;
      // "010" is three cells of a text grid.
      const bool datum =
          is_datum(field) && !(field.size() > 2 && field[0] == '0' &&
                               field.find_first_not_of("01") == std::string_view::npos);
      row = row && (datum || count == 0);
      long_field = long_field || (datum && field.size() > 1);
      ones = ones && (!datum || field.find_first_not_of('1') == std::string_view::npos);
      data += datum ? 1 : 0;
      ++count;
    });
    fields += count;
    if (!row || count < 2) return;
    ++rows;
    wide = wide || long_field;
    only_ones = only_ones && ones;
  }
};

/// The head's lines, without those that only stand above a table.
struct Body {
  Lines lines;
  /// Whether there are comments that a text grid could not take for its titles.
  bool commented = false;

  explicit Body(std::string_view head) {
    const bool cut_off = head.size() >= head_bytes;
    if (cut_off) head = head.substr(0, head.find_last_of("\r\n\t ;,"));
    for (const std::string_view line : split(head, "\r\n", 64)) {
      if (is_comment(line, ',')) {
        const bool title = lines.empty() && reads_as_title(line, "X");
        commented = commented || (!title && !is_code_fence(line));
      } else if (!trim(line).empty()) {
        lines.push_back(line);
      }
    }
    const auto is_title = [](std::string_view line) {
      return reads_as_title(line, "X") && !std::ranges::all_of(split(line, " \t,;\""), is_datum);
    };
    while (lines.size() > 1 && is_title(lines[0])) lines.erase(lines.begin());
    const std::optional<SizeLine> size = lines.size() > 1 ? to_size_line(lines[0]) : std::nullopt;
    // Over rows of two numbers, two more are a size only if one of them is 2.
    if (size && (split(lines[1], " ", 3).size() != 2 || size->first == 2 || size->second == 2))
      lines.erase(lines.begin());
    if (cut_off && lines.size() > 2) lines.pop_back();
  }
};

/// Single digits between single blanks are left to the text grid, which also has markers.
bool is_blank_separated(const Body& body) {
  const Lines& lines = body.lines;
  if (lines[0].starts_with('"') && has(lines[0], "\" \"")) return true;
  const Fit fit(lines, ' ');
  const bool all_data = fit.data == fit.fields;
  if (fit.rows == 0) {
    const auto is_real = [](std::string_view line) {
      return line.find_first_of(".eEn") != std::string_view::npos &&
             line.find_first_not_of("1. ") != std::string_view::npos;
    };
    return all_data && std::ranges::any_of(lines, is_real);
  }
  const auto words = [](std::string_view line) { return split(line, " \t").size(); };
  const auto as_first = [&](std::string_view line) { return words(line) == words(lines[0]); };
  return 2 * fit.rows >= std::ssize(lines) && (fit.wide || (body.commented && all_data)) &&
         (!fit.only_ones || std::ranges::all_of(lines, as_first));
}

}  // namespace

std::optional<char> find_delimiter(std::string_view head) {
  const std::string_view first = trim(head).substr(0, 6);
  if (first.starts_with("sep=") && first.size() == 6 && has("\r\n", first[5])) return first[4];
  const Body body(head);
  const Lines& lines = body.lines;
  if (lines.empty()) return std::nullopt;
  const bool blanks = is_blank_separated(body);
  // Commas come last, since they may be decimal ones.
  for (const char delimiter : {'\t', ';', ','}) {
    const auto split_lines =
        std::ranges::count_if(lines, [&](auto line) { return is_split_by(line, delimiter); });
    if (2 * split_lines < std::ssize(lines)) continue;
    return blanks && Fit(lines, ' ').beats(Fit(lines, delimiter)) ? ' ' : delimiter;
  }
  return blanks ? std::optional(' ') : std::nullopt;
}

std::optional<double> field_number(std::string_view field) {
  constexpr std::string_view minus_sign = "\u2212";
  if (field.size() == 1)
    return is_digit(field[0]) ? std::optional<double>(field[0] - '0') : std::nullopt;
  if (const std::optional<double> number = to_real(field)) return number;
  if (field.size() > 64) return std::nullopt;
  std::string plain(field);
  if (field.starts_with(minus_sign)) plain.replace(0, minus_sign.size(), "-");
  std::ranges::replace(plain, ',', '.');
  return to_real(plain);
}

std::optional<bool> field_truth(std::string_view field) {
  if (field.size() != 4 && field.size() != 5) return std::nullopt;
  const std::string word = lower_case(field);
  return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

bool is_datum(std::string_view field) {
  return field_number(field) || field_truth(field).has_value() || field == "NA" ||
         field == "None" || field == "null";
}

bool is_comment(std::string_view line, char delimiter) {
  if (is_code_fence(line)) return true;
  if (!line.starts_with("# ") && !line.starts_with("% ") && !line.starts_with("//")) return false;
  const std::string_view text = trim(line.substr(2));
  return text.find_first_of(",;\t#") != 0 && !text.starts_with(delimiter) &&
         std::ranges::any_of(text, [](char c) { return is_letter(c) || is_digit(c); });
}

bool is_digit_row(std::string_view line, char delimiter) {
  if (line.size() % 2 == 0 || !is_digit(line.back())) return false;
  // In blocks without branches, which the compiler turns into vector code.
  constexpr std::size_t block = 64;
  const char* pair = line.data();
  for (std::size_t left = line.size() / 2; left > 0;) {
    const std::size_t pairs = std::min(left, block);
    std::uint8_t faults = 0;
    for (std::size_t i = 0; i < pairs; ++i) {
      faults |= static_cast<std::uint8_t>(pair[2 * i] - '0') > 9 ? 1 : 0;
      faults |= pair[2 * i + 1] ^ delimiter;
    }
    if (faults != 0) return false;
    pair += 2 * pairs;
    left -= pairs;
  }
  return true;
}

bool holds_wide_numbers(std::string_view line) {
  const Fit fit({line}, ' ');
  return fit.wide && !fit.only_ones && fit.data == fit.fields;
}

}  // namespace labyrinth::detail
