// The first pass over rows of characters.

#include <algorithm>

#include "formats/growing_size.hpp"
#include "formats/preamble.hpp"
#include "formats/text/rows.hpp"
#include "grid/kernels.hpp"
#include "map/legend.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

bool is_ascii(std::string_view text) {
  std::uint8_t bits = 0;
  for (const std::uint8_t byte : as_bytes(text)) bits |= byte;
  return bits < 0x80;
}

bool every_second_blank(std::string_view row) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    if ((row[i] == ' ') != (i % 2 == 1)) return false;
  }
  return true;
}

/// For a first row that took `line_bytes` of the file.
std::optional<DraftCells> start_draft(const Source& source, std::string_view row,
                                      std::uint64_t line_bytes, const LoadOptions& options) {
  const std::int64_t width = std::ssize(row);
  if (!source.left() || width < 64 || width > max_side || !is_ascii(row)) return std::nullopt;
  const auto height = static_cast<std::int64_t>(1 + (*source.left() + line_bytes / 2) / line_bytes);
  if (height > max_side || width * height > options.max_cells) return std::nullopt;
  const bool digits = has(row, '0') || has(row, '1');
  return DraftCells{Bitmap(static_cast<int>(width), static_cast<int>(height)), digits ? '0' : '.'};
}

/// Counts symbols. Most rows hold only the two commonest, which vector code confirms and counts.
class Tally {
 public:
  explicit Tally(Survey& survey) : survey_(survey) {}

  /// Returns the length of `row` in symbols.
  std::int64_t add(std::string_view row, std::int64_t line, std::int64_t indent) {
    std::optional<DraftCells>& draft = survey_.draft;
    if (draft && (std::ssize(row) != draft->cells.width() || survey_.rows == draft->cells.height()))
      draft.reset();
    scratch_.resize((row.size() + 63) / 64);
    Word* const bits = draft ? draft->cells.row(static_cast<int>(survey_.rows)) : scratch_.data();
    const bool common = add_common(row, line, bits);
    if (draft && !(common && common_[0] == draft->free))
      pack_equal(as_bytes(row), draft->free, bits);
    if (!common) {
      if (!is_ascii(row)) {
        survey_.ascii = false;
        row = survey_.alphabet.symbols(row);
      }
      add_each(row, line, indent);
    }
    survey_.every_second_blank = survey_.every_second_blank && every_second_blank(row);
    return std::ssize(row);
  }

 private:
  bool add_common(std::string_view row, std::int64_t line, Word* bits) {
    if (row.size() < 64 || common_.size() < 2 || !is_ascii(common_)) return false;
    const auto pair = as_bytes(common_);
    if (!pack_two_symbols(as_bytes(row), pair[0], pair[1], bits)) return false;
    const std::int64_t firsts = count_bits({bits, scratch_.size()});
    survey_.uses[pair[0]].count += firsts;
    survey_.uses[pair[1]].count += std::ssize(row) - firsts;
    survey_.uses[pair[0]].last_line = survey_.uses[pair[1]].last_line = line;
    return true;
  }

  void add_each(std::string_view row, std::int64_t line, std::int64_t column) {
    for (const std::uint8_t symbol : as_bytes(row)) {
      SymbolUse& use = survey_.uses[symbol];
      ++column;
      if (use.count++ == 0) {
        use.first_line = line;
        use.first_column = column;
      }
      use.last_line = line;
    }
    if (row.size() < 64) return;
    common_ = survey_.present().substr(0, 2);

    if (common_.size() == 1) common_ += common_[0];
    if (survey_.draft && common_[1] == survey_.draft->free) std::swap(common_[0], common_[1]);
  }

  Survey& survey_;
  std::string common_;
  std::vector<Word> scratch_;
};

void add_shape(Survey& survey, Survey::Row row, std::int64_t indent) {
  if (survey.rows++ == 0) survey.first = row;
  if (survey.uneven.line == 0 && row.length != survey.first.length) survey.uneven = row;
  survey.last_line = row.line;
  if (indent + row.length > survey.longest) {
    survey.longest = indent + row.length;
    survey.longest_rows = 0;
  }
  survey.longest_rows += indent + row.length == survey.longest ? 1 : 0;
  if (indent + row.length < survey.shortest) {
    survey.shortest = indent + row.length;
    survey.shortest_rows = 0;
  }
  survey.shortest_rows += indent + row.length == survey.shortest ? 1 : 0;
  survey.indents += indent;
  survey.least_indent = std::min(survey.least_indent, indent);
  survey.indented_rows += indent > 0 ? 1 : 0;
}

/// Whether `row`, just read, is the "0 0" or "0" that closes a judge's file.
bool closes_case(std::string_view row, const Survey& survey) {
  return (row == "0 0" || row == "0") && survey.rows > 0 &&
         (std::ssize(row) != survey.first.length || !survey.every_second_blank);
}

bool is_prose(std::string_view row, std::string_view symbols) {
  return row.size() < 200 && has(row, ' ') && row.find_first_of("#|") == std::string_view::npos &&
         reads_as_title(row, symbols);
}

bool is_size_line(std::string_view row) {
  return row.size() < 20 && row.find_first_not_of("0123456789 ") == std::string_view::npos &&
         row.find_first_of("23456789") != std::string_view::npos;
}

}  // namespace

char Alphabet::symbol_of(char32_t character) {
  constexpr char32_t no_break_space = 0xA0;
  constexpr char32_t dos_full_block = 0xDB;
  if (character == no_break_space) return ' ';
  if (character == dos_full_block) return full_block;
  const std::size_t index = std::min(wide_.find(character), wide_.size());
  if (index == 0x80) {
    throw Error(Error::Code::past_limit,
                "past the limit of 128 different characters outside ASCII");
  }
  if (index == wide_.size()) wide_ += character;
  return static_cast<char>(0x80 + index);
}

std::string_view Alphabet::symbols(std::string_view text) {
  row_.resize(text.size());
  char* out = row_.data();
  // Most such grids have one character outside ASCII, which is then decoded once a row.
  std::string_view last;
  char last_symbol = 0;
  const auto same = [](char one, char other) { return one == other; };
  while (!text.empty()) {
    if (static_cast<std::uint8_t>(text[0]) < 0x80) {
      *out++ = text[0];
      text.remove_prefix(1);
    } else if (last.size() > 1 && std::ranges::equal(text.substr(0, last.size()), last, same)) {
      *out++ = last_symbol;
      text.remove_prefix(last.size());
    } else {
      last = text;
      *out++ = last_symbol = symbol_of(take_character(text));
      last.remove_suffix(text.size());
    }
  }
  return {row_.data(), out};
}

char32_t Alphabet::character(char symbol) const {
  const auto byte = static_cast<std::uint8_t>(symbol);
  return byte < 0x80 ? byte : wide_[byte - 0x80];
}

std::string Alphabet::text(std::string_view symbols) const {
  std::string text;
  for (const char symbol : symbols) append_utf8(text, character(symbol));
  return text;
}

std::string named_characters(const LoadOptions& options) {
  const ValueLegend legend(options);
  const ValueList walls(options.wall.value_or(""));
  const ValueList free(options.free.value_or(""));
  std::string named;
  for (char32_t character = ' '; character < 0x80; ++character) {
    if (walls.contains(character) || free.contains(character) || legend.is_named(character))
      named += static_cast<char>(character);
  }
  return named;
}

std::string Survey::among(std::string_view symbols) const {
  std::string found(symbols);
  std::erase_if(found, [&](char symbol) { return use(symbol).count == 0; });
  return found;
}

std::string Survey::present() const {
  std::string found;
  for (std::size_t symbol = 0; symbol < uses.size(); ++symbol) {
    if (uses[symbol].count > 0) found += static_cast<char>(symbol);
  }
  std::ranges::sort(found, {}, [&](char symbol) { return std::pair(-use(symbol).count, symbol); });
  return found;
}

Survey survey_rows(Source& source, bool sized, const LoadOptions& options) {
  Survey survey;
  survey.start = source.position();
  Tally tally(survey);
  const std::string symbols = "X" + named_characters(options);
  bool closed = false;
  std::uint64_t offset = survey.start.offset;
  while (const std::optional<std::string_view> line = source.line()) {
    const std::uint64_t line_bytes = source.position().offset - offset;
    offset += line_bytes;
    const std::int64_t number = source.position().line;
    if (number > std::int64_t{4} * max_side) check_cells(source, 1, number, options);
    if (line->empty()) continue;
    const std::string_view row = trim(*line);
    if (sized && !row.empty() &&
        (closed || (is_size_line(row) && !options.wall && !options.free && !options.weighted &&
                    survey.rows > 0 && std::ssize(row) != survey.first.length))) {
      throw source.error(
          "a second case starts here, but a map file holds one; `labyrinth judge` reads many",
          number);
    }
    if (!options.wall && !options.free && is_prose(row, symbols)) {
      throw source.error(compose("{} reads as words, not as a row of the grid", in_quotes(row)),
                         number);
    }
    if (survey.rows > 0 && is_code_fence(row) && !has(symbols, '`')) {
      if (trim(source.peek(head_bytes)).empty()) break;
      throw source.error("text goes on after this end of a block of code", number);
    }
    if (sized && closes_case(row, survey)) closed = true;
    if (closed) continue;
    std::int64_t length = std::ssize(*line);
    if (!row.empty()) {
      // A symbol takes at most four bytes and a separator.
      if (row.size() / 5 > max_side) check_cells(source, std::ssize(row), 1, options);
      const std::int64_t indent = row.data() - line->data();
      if (survey.rows == 0) survey.draft = start_draft(source, row, line_bytes, options);
      const std::int64_t cells = tally.add(row, number, indent);
      length -= std::ssize(row) - cells;
      add_shape(survey, {number, cells}, indent);
      const std::int64_t width = survey.every_second_blank ? (cells + 1) / 2 : cells;
      check_growing_size(source, survey.start, width, survey.rows, options);
    }
    const bool same = survey.non_empty_lines++ == 0 || survey.padded_length == length;
    survey.padded_length = same ? length : -1;
  }
  if (survey.rows == 0) throw source.error("the file holds no grid");
  return survey;
}

}  // namespace labyrinth::detail
