#pragma once

// An LDtk file as a tree. Most of such a file is about looks, and is never stored.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "formats/source.hpp"

namespace labyrinth::detail::ldtk {

class Json {
 public:
  using List = std::vector<Json>;
  using Members = std::vector<std::pair<std::string_view, Json>>;
  /// An IntGrid's values.
  using Cells = std::vector<std::uint32_t>;

  /// Keeps only the keys that json.cpp lists. Throws Error unless the file holds an object.
  [[nodiscard]] static Json parse(Source& source);

  [[nodiscard]] bool is_null() const noexcept { return value_.index() == 0; }
  /// Null for a value of another type.
  template <class Type>
  [[nodiscard]] const Type* as() const noexcept {
    return std::get_if<Type>(&value_);
  }

  /// A null for a key that is absent.
  [[nodiscard]] const Json& operator[](std::string_view key) const;

  // Each of these takes a null for absent, and throws Error for a member of the wrong type.
  [[nodiscard]] std::span<const Json> list(std::string_view key) const;
  [[nodiscard]] std::string_view text(std::string_view key) const;
  [[nodiscard]] double number(std::string_view key, double absent = 0) const;
  /// Within 32 bits, with its sign.
  [[nodiscard]] int integer(std::string_view key, int absent = 0) const;
  /// A list of two numbers.
  [[nodiscard]] std::pair<double, double> pair(std::string_view key,
                                               std::pair<double, double> absent = {}) const;

 private:
  class Builder;

  std::variant<std::monostate, bool, double, std::string, List, Members, Cells> value_;
};

}  // namespace labyrinth::detail::ldtk
