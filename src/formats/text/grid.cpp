// Plain text grids. Nothing in such a file says where the grid starts, so that is worked out here.

#include <algorithm>

#include "error/mention.hpp"
#include "formats/preamble.hpp"
#include "formats/text/lattice.hpp"
#include "formats/text/legend.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

/// Whether a line of words, just read, is rather a row of markers or terrain, such as "#abc#".
bool is_row_of_letters(Source& source, const std::string& line, const LoadOptions& options) {
  const Source::Position here = source.position();
  const bool last = trim(source.peek(head_bytes)).empty();
  const std::string next(trim(source.line().value_or("")).substr(0, line.size() + 1));
  source.seek(here);
  if (last) return true;
  if (has(line, ' ') || next.size() != line.size()) return false;
  const bool lower_case_word = std::ranges::count_if(line, [](char c) { return c >= 'a'; }) >= 3;
  return options.wall || options.free || !lower_case_word || reads_as_title(next, "") ||
         line.find_first_of("#.|01") != std::string::npos;
}

/// A first line of numbers.
struct Header {
  SizeLine size;
  Source::Position at;
  std::string text;

  [[nodiscard]] bool consists_of(const std::string& symbols) const {
    return text.find_first_not_of(symbols + " ") == std::string::npos;
  }
};

/// Moves past the titles and the size line, if there is one.
std::optional<Header> skip_preamble(Source& source, const LoadOptions& options,
                                    std::vector<std::string>& warnings) {
  const std::string symbols = "X" + named_characters(options);
  Source::Position start = source.position();
  for (int lines = 0; lines < most_title_lines; ++lines) {
    const Source::Position at = source.position();
    const std::optional<std::string_view> next = source.line();
    if (!next || next->size() > 1000) break;
    const std::string line(trim(*next));
    if (line.empty()) continue;
    if (is_code_fence(line) && !has(symbols, '`')) {
      start = source.position();
      continue;
    }
    if (const std::optional<SizeLine> size = to_size_line(line)) {
      if (trim(source.peek(head_bytes)).empty()) break;
      return Header{*size, at, line};
    }
    if (!reads_as_title(line, symbols) || is_row_of_letters(source, line, options)) break;
    warnings.push_back(title_warning(line, source.position().line));
    start = source.position();
  }
  source.seek(start);
  return std::nullopt;
}

/// The rows of a judge's case that lost its line breaks, such as "3 2....#.", if that is next.
std::optional<std::string> pasted_rows(Source& source) {
  const std::string_view head = trim(source.peek(head_bytes));
  const std::size_t numbers = head.find_first_not_of("0123456789 ");
  if (head.empty() || !is_digit(head[0]) || head.find_first_of("\r\n") != std::string_view::npos)
    return std::nullopt;
  // The cells of the problem with 'c' and 'p' are digits too, and its size gives the rows first.
  const bool digit_cells = numbers == std::string_view::npos || !has("#.", head[numbers]);
  const std::size_t end = std::min(numbers, head.find(' ', head.find(' ') + 1));
  const std::optional<SizeLine> size = to_size_line(head.substr(0, end));
  if (!size || end == std::string_view::npos || (digit_cells && !has(head.substr(0, end), ' ')))
    return std::nullopt;
  const std::size_t cells_at = source.peek(head_bytes).find(head[0]) + end;
  const Source::Position start = source.position();
  std::string cells(source.rest().substr(cells_at));
  source.seek(start);
  std::erase_if(cells, is_blank);
  const auto width = static_cast<std::size_t>(digit_cells ? size->second : size->first);
  if (cells.size() % width != 0 ||
      !size->matches(static_cast<std::int64_t>(width),
                     static_cast<std::int64_t>(cells.size() / width)) ||
      (digit_cells && !has(cells, 'c'))) {
    return std::nullopt;
  }
  std::string rows;
  for (std::size_t at = 0; at < cells.size(); at += width) rows.append(cells, at, width) += '\n';
  return rows;
}

/// Whether a header that is not the size of the rows below may be one more of them.
bool may_be_row(const Header& header, const Survey& survey, const LoadOptions& options) {
  if (std::ssize(header.text) != survey.first.length) return false;
  const std::string named = named_characters(options);
  if (!named.empty() && header.consists_of(named)) return true;
  return (header.consists_of("01" + named) && survey.among("#.").empty()) ||
         (!header.consists_of("01") && !survey.among("23456789").empty());
}

/// Digits between blanks are also a table, in which a list such as "100" would be one number.
void warn_of_numbers_in_lists(const LoadOptions& options, std::vector<std::string>& warnings) {
  for (const auto& [option, list] : {std::pair("wall", options.wall), {"free", options.free}}) {
    if (!list || list->size() < 2) continue;
    const auto digits = [](char one, char next) { return is_digit(one) && is_digit(next); };
    if (!to_number(*list) && std::ranges::adjacent_find(*list, digits) == list->end()) continue;
    warnings.push_back(compose("{} names each of its characters; to read it as numbers, add {}",
                               mention(option, *list), mention("format", "csv")));
  }
}

/// Empty if the header does not match the grid, and may be its first row instead.
std::optional<Reading> read_rows(Source& source, const LoadOptions& options,
                                 const std::optional<Header>& header,
                                 std::vector<std::string> warnings) {
  const std::optional<SizeLine> size = header ? std::optional(header->size) : std::nullopt;
  Survey survey = survey_rows(source, size.has_value(), options);
  Legend legend =
      settle_legend(source, survey, usual_text_legend(source, survey, options), options, warnings);
  const Layout layout = find_layout(source, survey, legend, size, options, warnings);
  if (size && !size->matches(layout.width, layout.height)) {
    if (may_be_row(*header, survey, options)) return std::nullopt;
    throw source.error(size->mismatch(layout.width, layout.height), header->at.line + 1);
  }
  if (survey.every_second_blank && survey.use(' ').count > 0 && options.format.empty())
    warn_of_numbers_in_lists(options, warnings);
  if (!layout.padded && (layout.spaced || survey.use(' ').count == 0)) std::erase(legend.free, ' ');
  return pack_rows(source, survey, layout, legend, options, std::move(warnings));
}

}  // namespace

Reading read_text_grid(Source& source, const LoadOptions& options) {
  if (const std::optional<std::string> rows = pasted_rows(source)) {
    Source pasted(*rows, source.path());
    return *read_rows(pasted, options, std::nullopt, {});
  }
  const Source::Position start = source.position();
  const bool lists = options.wall || options.free;
  std::vector<std::string> warnings;
  if (options.format.empty() && !lists && is_stretched_lattice(source.peek(head_bytes))) {
    warnings.push_back(
        compose("each character was read as a cell, so a step across costs more "
                "than a step down; {} reads posts and their joins instead",
                mention("format", "lattice")));
  }
  const std::optional<Header> header = skip_preamble(source, options, warnings);
  if (options.format.empty() && turns_into_table(source, options)) {
    source.seek(start);
    Reading table = read_table(source, options);
    table.map.format = "csv";
    return table;
  }
  // One number alone may be a row of digits, however large it is.
  if (header && !lists && !header->consists_of("01" + named_characters(options)) &&
      !std::ranges::all_of(header->text, is_digit)) {
    check_cells(source, header->size.first, header->size.second, options);
  }
  if (std::optional<Reading> reading = read_rows(source, options, header, warnings))
    return std::move(*reading);
  source.seek(header->at);
  return *read_rows(source, options, std::nullopt, std::move(warnings));
}

}  // namespace labyrinth::detail
