#pragma once

// What --wall and --free say about cells that hold numbers or words.

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "labyrinth/map.hpp"

namespace labyrinth::detail {

/// A list such as "-1,5-9,rock".
class ValueList {
 public:
  explicit ValueList(std::string_view text);

  [[nodiscard]] bool contains(double number) const;
  [[nodiscard]] bool contains(std::string_view word) const;
  [[nodiscard]] const std::vector<std::string>& words() const noexcept { return words_; }

 private:
  std::vector<std::pair<double, double>> ranges_;
  std::vector<std::string> words_;
};

/// One list alone leaves every other value to the other side. Two must name every value.
class ValueLegend {
 public:
  explicit ValueLegend(const LoadOptions& options);

  [[nodiscard]] bool given() const noexcept { return wall_ || free_; }
  /// Throws Error if a list holds a word. `meaning` says what the numbers are.
  void require_numbers(std::string_view meaning) const;

  /// Empty when the lists leave the value open, or both claim it.
  template <class Value>
  [[nodiscard]] std::optional<bool> is_free(Value value) const {
    const bool wall = wall_ ? wall_->contains(value) : !free_ || !free_->contains(value);
    const bool free = free_ ? free_->contains(value) : !wall;
    return wall != free ? std::optional(free) : std::nullopt;
  }
  /// The cause of the error for such a value.
  [[nodiscard]] static std::string undecided(std::string_view value);

 private:
  std::optional<ValueList> wall_;
  std::optional<ValueList> free_;
};

}  // namespace labyrinth::detail
