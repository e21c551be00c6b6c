#pragma once

// Rows of characters, read twice: a survey finds their symbols and shape, and once the legend is
// settled a second pass packs them into bits. Neither holds more than one row. The survey also
// drafts the bits on a guess, which for a clean file proves right and saves the second pass.

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/preamble.hpp"
#include "formats/readers.hpp"

namespace labyrinth::detail {

/// Gives each character of a file one byte, its symbol. ASCII stands for itself.
class Alphabet {
 public:
  /// The symbol of U+2588.
  static constexpr char full_block = '\x80';

  /// `text` as symbols. The view lasts until the next call.
  [[nodiscard]] std::string_view symbols(std::string_view text);
  [[nodiscard]] std::string text(std::string_view symbols) const;
  [[nodiscard]] char32_t character(char symbol) const;
  /// The symbols are the bytes below this.
  [[nodiscard]] std::size_t size() const noexcept { return 0x80 + wide_.size(); }

 private:
  [[nodiscard]] char symbol_of(char32_t character);

  std::u32string wide_ = U"\u2588";
  std::string row_;
};

struct SymbolUse {
  std::int64_t count = 0;
  std::int64_t first_line = 0;
  std::int64_t first_column = 0;
  std::int64_t last_line = 0;
};

/// Where `free` stands in each row, for a size guessed from the first row and the file's length.
struct DraftCells {
  Bitmap cells;
  char free;
};

/// Blanks at either end of a row count towards its lengths, but not as symbols.
struct Survey {
  struct Row {
    std::int64_t line = 0;
    std::int64_t length = 0;
  };

  Source::Position start;
  Alphabet alphabet;
  std::array<SymbolUse, 256> uses{};
  bool ascii = true;
  /// The lines that are not blank.
  std::int64_t rows = 0;
  Row first;
  std::int64_t last_line = 0;
  /// The first row that is not as long as the first, without their outer blanks.
  Row uneven;
  std::int64_t longest = 0;
  std::int64_t longest_rows = 0;
  std::int64_t least_indent = std::numeric_limits<std::int64_t>::max();
  std::int64_t indented_rows = 0;
  /// The sum of all the rows' indents.
  std::int64_t indents = 0;
  std::int64_t shortest = std::numeric_limits<std::int64_t>::max();
  std::int64_t shortest_rows = 0;
  /// The length with blanks that all non-empty lines share, or -1.
  std::int64_t padded_length = 0;
  std::int64_t non_empty_lines = 0;
  bool every_second_blank = true;
  std::optional<DraftCells> draft;

  [[nodiscard]] const SymbolUse& use(char symbol) const {
    return uses[static_cast<std::uint8_t>(symbol)];
  }
  /// Which of `symbols` occur.
  [[nodiscard]] std::string among(std::string_view symbols) const;
  /// The symbols that occur, commonest first.
  [[nodiscard]] std::string present() const;
};

/// The ASCII characters to which a list, a cost or a rule gives a meaning.
[[nodiscard]] std::string named_characters(const LoadOptions& options);

/// Reads to the end. With `sized`, a size line stood above, and a closing "0 0" is not a row.
[[nodiscard]] Survey survey_rows(Source& source, bool sized, const LoadOptions& options);

/// How lines become rows.
struct Layout {
  enum class Lines { not_blank, not_empty, all };

  std::int64_t width = 0;
  std::int64_t height = 0;
  Lines lines = Lines::not_blank;
  /// Whether blanks at the ends of a line are cells.
  bool padded = false;
  bool spaced = false;
};

/// The layout of rows in which a blank at either end is no cell. Throws Error if they are ragged.
[[nodiscard]] Layout even_layout(const Source& source, const Survey& survey, bool spaced);

/// Every other symbol is a wall.
struct Legend {
  std::string free{};
  std::string markers{};
  /// Whether an option gives the blank a meaning, which makes it a cell wherever it stands.
  bool blank_is_named = false;
};

/// For a plain text grid, perhaps under a size line. Throws Error for ragged rows that are rather
/// a slip than a shape.
[[nodiscard]] Layout find_layout(Source& source, Survey& survey, const Legend& legend,
                                 const std::optional<SizeLine>& size, const LoadOptions& options,
                                 std::vector<std::string>& warnings);

/// Reads the rows again, and calls visit(y, cells) with one symbol for each cell.
void for_each_row(Source& source, Survey& survey, const Layout& layout,
                  const std::function<void(int, std::string_view)>& visit);

[[nodiscard]] Reading pack_rows(Source& source, Survey& survey, const Layout& layout,
                                const Legend& legend, const LoadOptions& options,
                                std::vector<std::string> warnings);

}  // namespace labyrinth::detail
