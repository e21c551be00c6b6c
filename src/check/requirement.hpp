#pragma once

// The expressions of `check --require`, such as "route.cost>=40".

#include <string>
#include <string_view>
#include <variant>

#include "query/question.hpp"

namespace labyrinth::query {

enum class Comparison { equal, not_equal, less, less_or_equal, greater, greater_or_equal };

/// What a key is compared with. The first alternative is null.
using Operand = std::variant<std::monostate, double, Cell, std::string>;

struct Requirement {
  /// As it was written.
  std::string text;
  std::string command;
  std::string key;
  Comparison comparison = Comparison::equal;
  Operand expected;

  /// Null equals only null, and is neither less nor greater than anything.
  [[nodiscard]] bool holds(const Operand& actual) const;
};

/// Reads COMMAND.KEY, a comparison and a value. Throws Error.
[[nodiscard]] Requirement parse_requirement(std::string_view text);

/// Throws Error if the comparison could never make sense for `key`.
void check_fit(const Requirement& requirement, const Key& key);

[[nodiscard]] Error requirement_error(std::string_view text, std::string_view cause);

}  // namespace labyrinth::query
