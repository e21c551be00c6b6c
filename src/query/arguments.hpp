#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "labyrinth/error.hpp"
#include "query/options.hpp"
#include "query/value.hpp"

namespace labyrinth::query {

/// An error with the code bad_option.
[[nodiscard]] Error usage_error(const std::string& cause);

/// The message of any exception, with its mentions still marked.
[[nodiscard]] std::string marked_message(const std::exception& error);

/// What a command was given, in order. Options and operands go by their names: "from", "MAP".
class Arguments {
 public:
  struct Given {
    const Option* option;
    Value value;
  };

  /// `value` is of the option's type, or text as it would be typed. Throws Error if it is neither,
  /// is past the option's limits, or repeats an option that does not repeat.
  void add(const Option& option, const Value& value);
  void remove(std::string_view name);
  /// Makes all that was added so far give way to what is added next, as a file's options do.
  void mark_as_configured() { configured_ = given_.size(); }
  /// Throws Error for what `usage` requires and is missing, and for options that conflict.
  /// `supplied` is an operand that the front end has in a form of its own.
  void check(const Usage& usage, std::string_view supplied = {}) const;

  [[nodiscard]] const std::vector<Given>& given() const { return given_; }
  /// Those that no file gave.
  [[nodiscard]] std::span<const Given> typed() const {
    return std::span(given_).subspan(configured_);
  }
  [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
  /// What was given, else the default, else null.
  [[nodiscard]] const Value& value(std::string_view name) const {
    const Value* const found = find(name);
    return found != nullptr ? *found : default_named(name);
  }
  /// Each value of an option that repeats.
  [[nodiscard]] std::vector<Value> values(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;

  // value(), for each type. Only an option that has a default may be read as a bare number
  // or word.
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::optional<std::filesystem::path> path(std::string_view name) const;
  [[nodiscard]] std::string_view word(std::string_view name) const {
    return value(name).as<std::string>();
  }
  [[nodiscard]] std::optional<Size> size(std::string_view name) const;
  template <class Whole = int>
  [[nodiscard]] Whole whole(std::string_view name) const {
    return static_cast<Whole>(value(name).as<std::int64_t>());
  }

 private:
  [[nodiscard]] const Value* find(std::string_view name) const {
    for (const Given& one : given_) {
      if (one.option->name == name) return &one.value;
    }
    return nullptr;
  }
  [[nodiscard]] static const Value& default_named(std::string_view name);
  void drop_overridden(const Given& newcomer);

  std::vector<Given> given_;
  /// How many of the first came from a file.
  std::size_t configured_ = 0;
};

/// The option's default, or null.
[[nodiscard]] Value default_of(const Option& option);

}  // namespace labyrinth::query
