#pragma once

// Where every reader of numbers puts its cells: tables, rows in brackets, NumPy and ESRI files.

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/readers.hpp"
#include "map/legend.hpp"

namespace labyrinth::detail {

/// What a format makes of numbers when the options are silent.
enum class UsualWalls {
  all_but_zero,  ///< Or all but -1, where no 0 occurs.
  no_data,
};

/// Which numbers and words are free.
class FieldLegend {
 public:
  FieldLegend(const LoadOptions& options, UsualWalls usual);

  [[nodiscard]] bool given() const noexcept { return legend_.given(); }
  /// Whether a list, a cost or a rule names this very number or word.
  template <class Value>
  [[nodiscard]] bool names(Value value) const {
    return wall_.contains(value) || free_.contains(value) || legend_.is_named(value);
  }
  /// Empty for a word. True and false are 1 and 0, unless they are named as words.
  [[nodiscard]] std::optional<double> number_of(std::string_view field) const;

  /// Empty where the options leave that open, or say both.
  [[nodiscard]] std::optional<bool> is_free(double number) const;
  [[nodiscard]] std::optional<bool> is_free(std::string_view word) const;

 private:
  ValueLegend legend_;
  ValueList wall_;
  ValueList free_;
  UsualWalls usual_;
};

/// Takes each cell once, in reading order, and holds a bit for it unless values are to be kept.
class Packer {
 public:
  /// By columns, the cells come from top to bottom first. Then only Keep::kinds can be honoured.
  enum class Order { by_rows, by_columns };

  /// Throws Error for a size past a limit. Errors name the line that `source` has just read.
  Packer(const Source& source, std::int64_t width, std::int64_t height, const LoadOptions& options,
         UsualWalls usual = UsualWalls::all_but_zero, Order order = Order::by_rows);

  [[nodiscard]] const FieldLegend& legend() const noexcept { return legend_; }
  [[nodiscard]] bool is_full() const noexcept { return y_ == free_.height(); }
  [[nodiscard]] bool has_seen_minus_one() const noexcept { return minus_one_.has_value(); }

  // None of these may be called once it is full.
  void put_byte(std::uint8_t number) {
    std::optional<bool>& free = bytes_[number];
    if (!free) free = judge(number);
    place(*free, number);
  }
  void put_number(double number);
  /// A number, a word or nothing.
  void put_field(std::string_view field);
  void put_word(std::string_view word);

  /// Throws Error if the options leave open which cells are free. `warnings` come first.
  [[nodiscard]] Reading finish(std::vector<std::string> warnings) &&;

 private:
  /// The first cell that holds something of note.
  struct Sighting {
    std::string text;
    std::int64_t line = 0;
    Cell cell;

    [[nodiscard]] std::string place() const;
  };

  void place(bool free, double value) {
    bits_ |= Word{free} << x_ % 64;
    if (!row_.empty()) row_[x_] = value;
    ++x_;
    if (x_ % 64 == 0 || x_ == width_) store_bits();
  }
  void store_bits();
  [[nodiscard]] bool judge(double number);
  [[nodiscard]] double value_of(std::string_view word);
  void note(std::optional<Sighting>& sighting, std::string_view text) const;
  [[noreturn]] void refuse_undecided(std::string_view text) const;
  void check_usual_walls(std::vector<std::string>& warnings) const;

  const Source& source_;
  const LoadOptions& options_;
  FieldLegend legend_;
  UsualWalls usual_;
  Order order_;
  Bitmap free_;
  ValuesBuilder values_;
  std::vector<double> row_;
  std::map<std::string, double, std::less<>> words_;
  std::size_t width_;
  std::size_t x_ = 0;
  int y_ = 0;
  Word bits_ = 0;

  // Which numbers are free, remembered for the bytes and for the last other one.
  std::array<std::optional<bool>, 256> bytes_{};
  std::optional<double> last_;
  bool last_is_free_ = false;

  std::optional<Sighting> zero_;
  std::optional<Sighting> minus_one_;
  /// Words and NaN that no option names.
  std::optional<Sighting> word_;
  std::optional<Sighting> nan_;
  /// An infinity or NaN that is free only because a list of walls leaves it out.
  std::optional<Sighting> left_free_;
  std::optional<double> first_number_;
  bool numbers_differ_ = false;
  bool any_free_ = false;
};

}  // namespace labyrinth::detail
