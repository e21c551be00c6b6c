#pragma once

// The one legend: what the options say that values mean, in every format.

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "map/contents.hpp"

namespace labyrinth::detail {

/// An IntGrid's value, which a list may name either way.
struct NamedNumber {
  double number = 0;
  std::string_view name;
};

/// VALUES: a list such as "-1,5-9,inf,rock", or for a text grid characters such as "#~" or "1-5".
class ValueList {
 public:
  explicit ValueList(std::string_view text);

  /// "inf", "-inf" and "nan" (or "nodata") are numbers here.
  [[nodiscard]] bool contains(double number) const;
  [[nodiscard]] bool contains(std::string_view word) const;
  [[nodiscard]] bool contains(char32_t character) const;
  [[nodiscard]] bool contains(NamedNumber value) const {
    return contains(value.number) || contains(value.name);
  }
  /// By its number, its name or its character, as `notation` has it.
  [[nodiscard]] bool contains(double value, const Layer& layer, Notation notation) const;
  /// The items that are neither numbers nor ranges.
  [[nodiscard]] const std::vector<std::string>& words() const noexcept { return words_; }

 private:
  std::vector<std::pair<double, double>> ranges_;
  bool nan_ = false;
  std::vector<std::string> words_;
  std::u32string characters_;
};

/// The lists of values among what the costs and rules name.
[[nodiscard]] std::vector<ValueList> named_values(const LoadOptions& options);

/// Each question takes a number (double), a word (std::string_view), both, or a character
/// (char32_t).
class ValueLegend {
 public:
  explicit ValueLegend(const LoadOptions& options);

  /// Whether there is a list of walls or of free cells.
  [[nodiscard]] bool given() const noexcept { return wall_ || free_; }
  /// Throws Error if one of those lists holds a word. `meaning` says what the numbers are.
  void require_numbers(std::string_view meaning) const;

  /// Whether a cost or a rule gives the value a meaning, as `weighted` does for every number and
  /// digit. A reader neither refuses such a value, nor warns of it, nor lets it choose the legend.
  [[nodiscard]] bool is_named(double number) const;
  [[nodiscard]] bool is_named(std::string_view word) const;
  [[nodiscard]] bool is_named(char32_t character) const;
  [[nodiscard]] bool is_named(NamedNumber value) const {
    return is_named(value.number) || is_named(value.name);
  }

  /// One list alone leaves every other value to the other side. Two must name every value that no
  /// cost or rule names. Empty when they leave the value open, or both claim it.
  template <class Value>
  [[nodiscard]] std::optional<bool> is_free(Value value) const {
    const bool wall = wall_ ? wall_->contains(value) : !free_ || !free_->contains(value);
    const bool free = free_ ? free_->contains(value) : !wall;
    if (wall != free) return free;
    return !wall && is_named(value) ? std::optional(true) : std::nullopt;
  }
  /// The cause of the error for such a value.
  [[nodiscard]] static std::string undecided(std::string_view value);

 private:
  std::optional<ValueList> wall_;
  std::optional<ValueList> free_;
  std::vector<ValueList> named_;
  bool weighted_;
};

}  // namespace labyrinth::detail
