#include "query/options.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

namespace labyrinth::query {

const char* name_of(Type type) {
  constexpr std::array names{"flag", "whole", "share",       "measure", "length",
                             "size", "bytes", "word",        "text",    "values",
                             "path", "place", "requirement", "cells",   "cost"};
  return names.at(static_cast<std::size_t>(type));
}

const OptionGroup& option_group(std::string_view id) {
  const auto found = std::ranges::find(option_groups(), id, &OptionGroup::id);
  if (found == option_groups().end()) throw std::logic_error("no option group " + std::string(id));
  return *found;
}

const Option* find_option(std::string_view name) {
  for (const OptionGroup& group : option_groups()) {
    const auto found = std::ranges::find(group.options, name, &Option::name);
    if (found != group.options.end()) return &*found;
  }
  return nullptr;
}

std::vector<const Option*> Usage::options() const {
  std::vector<const Option*> all;
  for (const std::string_view id : groups) {
    for (const Option& option : option_group(id).options) all.push_back(&option);
  }
  return all;
}

const Option* Usage::find(std::string_view option) const {
  for (const std::string_view id : groups) {
    const std::span<const Option> group = option_group(id).options;
    const auto found = std::ranges::find(group, option, &Option::name);
    if (found != group.end()) return &*found;
  }
  const auto operand = std::ranges::find(operands, option, &Option::name);
  return operand == operands.end() ? nullptr : &*operand;
}

bool Usage::is_required(const Option& option) const {
  return std::ranges::count(required, option.name) != 0;
}

}  // namespace labyrinth::query
