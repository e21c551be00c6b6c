#include "formats/text_rows.hpp"

#include <algorithm>

#include "formats/words.hpp"
#include "grid/access.hpp"
#include "grid/kernels.hpp"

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

/// Counts symbols. Most rows hold only the two commonest, which vector code confirms and counts.
class Tally {
 public:
  explicit Tally(Survey& survey) : survey_(survey) {}

  /// Returns the length of `row` in symbols.
  std::int64_t add(std::string_view row, std::int64_t line, std::int64_t indent) {
    if (!add_common(row, line)) {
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
  bool add_common(std::string_view row, std::int64_t line) {
    if (row.size() < 64 || common_.size() < 2 || !is_ascii(common_)) return false;
    bits_.resize((row.size() + 63) / 64);
    const auto pair = as_bytes(common_);
    if (!pack_two_symbols(as_bytes(row), pair[0], pair[1], bits_.data())) return false;
    const std::int64_t firsts = count_bits(bits_);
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
    if (row.size() >= 64) common_ = survey_.present().substr(0, 2);
  }

  Survey& survey_;
  std::string common_;
  std::vector<Word> bits_;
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
  survey.least_indent = std::min(survey.least_indent, indent);
  survey.indented_rows += indent > 0 ? 1 : 0;
}

/// Whether `row`, just read, is the "0 0" or "0" that closes a judge's file.
bool closes_case(std::string_view row, const Survey& survey) {
  return (row == "0 0" || row == "0") && survey.rows > 0 &&
         (std::ssize(row) != survey.first.length || !survey.every_second_blank);
}

bool is_size_line(std::string_view row) {
  return row.size() < 20 && row.find_first_not_of("0123456789 ") == std::string_view::npos &&
         row.find_first_of("23456789") != std::string_view::npos;
}

/// The cells of one line, or nothing if the line is no row.
std::optional<std::string_view> cells_of(std::string_view line, const Layout& layout,
                                         std::string& scratch) {
  if (layout.lines == Layout::Lines::not_blank   ? trim_end(line).empty()
      : layout.lines == Layout::Lines::not_empty ? line.empty()
                                                 : false) {
    return std::nullopt;
  }
  line = layout.padded ? trim_end(line) : trim(line);
  if (std::ssize(line) == layout.width && !layout.spaced) return line;
  scratch.clear();
  for (std::size_t i = 0; i < line.size(); i += layout.spaced ? 2 : 1) scratch += line[i];
  scratch.resize(layout.width, ' ');
  return scratch;
}

void pack_symbols(std::string_view cells, std::string_view symbols, Word* bits,
                  std::vector<Word>& scratch) {
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    pack_equal(as_bytes(cells), symbols[i], i == 0 ? bits : scratch.data());
    for (std::size_t word = 0; i > 0 && word < scratch.size(); ++word) bits[word] |= scratch[word];
  }
}

}  // namespace

std::string_view Alphabet::symbols(std::string_view text) {
  constexpr char32_t no_break_space = 0xA0;
  constexpr char32_t dos_full_block = 0xDB;
  row_.clear();
  while (!text.empty()) {
    char32_t character = take_character(text);
    if (character == no_break_space) character = ' ';
    if (character == dos_full_block) character = wide_.front();
    if (character >= 0x80) {
      const std::size_t index = std::min(wide_.find(character), wide_.size());
      if (index == 0x80) throw Error("past the limit of 128 different characters outside ASCII");
      if (index == wide_.size()) wide_ += character;
      character = 0x80 + static_cast<char32_t>(index);
    }
    row_ += static_cast<char>(character);
  }
  return row_;
}

std::string Alphabet::text(std::string_view symbols) const {
  std::string text;
  for (const char32_t symbol : as_bytes(symbols)) {
    append_utf8(text, symbol < 0x80 ? symbol : wide_[symbol - 0x80]);
  }
  return text;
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
  bool closed = false;
  while (const std::optional<std::string_view> line = source.line()) {
    const std::int64_t number = source.position().line;
    if (number > std::int64_t{4} * max_side) check_cells(source, 1, number, options);
    if (line->empty()) continue;
    const std::string_view row = trim(*line);
    if (sized && !row.empty() &&
        (closed || (is_size_line(row) && !options.wall && !options.free && survey.rows > 0 &&
                    std::ssize(row) != survey.first.length))) {
      throw source.error(
          "a second case starts here, but a map file holds one; `labyrinth judge` reads many",
          number);
    }
    if (sized && closes_case(row, survey)) closed = true;
    if (closed) continue;
    std::int64_t length = std::ssize(*line);
    if (!row.empty()) {
      // A symbol takes at most four bytes and a separator.
      if (row.size() / 5 > max_side) check_cells(source, std::ssize(row), 1, options);
      const std::int64_t indent = row.data() - line->data();
      const std::int64_t symbols = tally.add(row, number, indent);
      length -= std::ssize(row) - symbols;
      add_shape(survey, {number, symbols}, indent);
      const std::int64_t width = survey.every_second_blank ? (symbols + 1) / 2 : symbols;
      if (width > max_side || survey.rows > max_side || width * survey.rows > options.max_cells) {
        check_cells(source, width, survey.rows, options, Extent::so_far);
      }
    }
    const bool same = survey.non_empty_lines++ == 0 || survey.padded_length == length;
    survey.padded_length = same ? length : -1;
  }
  if (survey.rows == 0) throw source.error("the file holds no grid");
  return survey;
}

Layout even_layout(const Source& source, const Survey& survey, bool spaced) {
  const auto cells = [&](Survey::Row row) { return spaced ? (row.length + 1) / 2 : row.length; };
  if (survey.uneven.line != 0) {
    throw source.error(concat("this row has ", cells(survey.uneven), " cells, but the row on line ",
                              survey.first.line, " has ", cells(survey.first)),
                       survey.uneven.line);
  }
  return {.width = cells(survey.first), .height = survey.rows, .spaced = spaced};
}

Map pack_rows(Source& source, Survey& survey, const Layout& layout, const Legend& legend,
              const LoadOptions& options) {
  check_cells(source, layout.width, layout.height, options);
  Bitmap free(static_cast<int>(layout.width), static_cast<int>(layout.height));
  std::vector<Marker> markers;
  std::vector<Word> bits(free.words());
  std::string scratch;
  source.seek(survey.start);
  for (int y = 0; y < free.height();) {
    std::optional<std::string_view> line = source.line();
    if (!line) throw source.error("the file changed while it was read", Error::Kind::io);
    const std::int64_t number = source.position().line;
    if (layout.lines == Layout::Lines::all && number < survey.first.line) continue;
    if (!layout.padded) line = trim(*line);
    if (!survey.ascii) line = survey.alphabet.symbols(*line);
    const std::optional<std::string_view> cells = cells_of(*line, layout, scratch);
    if (!cells) continue;
    pack_symbols(*cells, legend.free, free.row(y), bits);
    for (const char symbol : legend.markers) {
      if (number < survey.use(symbol).first_line || number > survey.use(symbol).last_line) continue;
      for (std::size_t x = 0; (x = cells->find(symbol, x)) != std::string_view::npos; ++x) {
        const Cell cell{static_cast<int>(x), y};
        markers.push_back({std::string(1, symbol), "", {cell, cell}});
      }
    }
    ++y;
  }
  if (options.invert) free.invert();
  for (const Marker& marker : markers) free.set(marker.area.first.x, marker.area.first.y);
  std::ranges::sort(markers, {}, [](const Marker& marker) {
    return std::pair(marker.area.first.y, marker.area.first.x);
  });
  return {.grid = Access::make_grid(std::move(free)), .markers = std::move(markers)};
}

}  // namespace labyrinth::detail
