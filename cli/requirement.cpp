#include "requirement.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

#include "labyrinth/error.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

struct Sign {
  std::string_view text;
  Comparison comparison;
};

/// Longer signs come before their prefixes.
constexpr auto signs = std::to_array<Sign>({{"==", Comparison::equal},
                                            {"!=", Comparison::not_equal},
                                            {"<=", Comparison::less_or_equal},
                                            {">=", Comparison::greater_or_equal},
                                            {"<", Comparison::less},
                                            {">", Comparison::greater}});

[[noreturn]] void refuse(std::string_view text, std::string_view cause) {
  throw Error(concat("requirement '", text, "': ", cause));
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string_view unwrapped(std::string_view text, char open, char close) {
  if (text.size() < 2 || text.front() != open || text.back() != close) return text;
  return text.substr(1, text.size() - 2);
}

template <class Number>
std::optional<Number> whole_text_as(std::string_view text) {
  text = trimmed(text);
  Number number{};
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), number);
  return fault == std::errc{} && end == text.end() ? std::optional(number) : std::nullopt;
}

Operand parse_operand(std::string_view text) {
  if (text == "null") return {};
  if (const auto number = whole_text_as<double>(text); number && std::isfinite(*number)) {
    return *number;
  }
  const std::string_view pair = unwrapped(text, '[', ']');
  if (const std::size_t comma = pair.find(','); comma != std::string_view::npos) {
    const auto x = whole_text_as<int>(pair.substr(0, comma));
    const auto y = whole_text_as<int>(pair.substr(comma + 1));
    if (x && y) return Cell{*x, *y};
  }
  return std::string(unwrapped(unwrapped(text, '"', '"'), '\'', '\''));
}

/// What a value for `key` must be, or nothing if `value` is one.
std::string unmet_need(const Key& key, const Operand& value) {
  if (std::holds_alternative<std::monostate>(value)) return "";
  if (key.kind == Key::Kind::number) return std::holds_alternative<double>(value) ? "" : "a number";
  if (key.kind == Key::Kind::cell) return std::holds_alternative<Cell>(value) ? "" : "a cell, X,Y";
  const auto* word = std::get_if<std::string>(&value);
  return word != nullptr && std::ranges::count(key.words, *word) != 0 ? "" : either(key.words);
}

/// 156 faces of 0.1 come to 15.600000000000001, which must still count as 15.6.
bool equal_but_for_rounding(double left, double right) {
  return std::abs(left - right) <= 4 * std::numeric_limits<double>::epsilon() * std::abs(right);
}

}  // namespace

bool Requirement::holds(const Operand& actual) const {
  const auto* left = std::get_if<double>(&actual);
  const auto* right = std::get_if<double>(&expected);
  const bool numbers = left != nullptr && right != nullptr;
  const bool same = numbers ? equal_but_for_rounding(*left, *right) : actual == expected;
  if (comparison == Comparison::equal) return same;
  if (comparison == Comparison::not_equal) return !same;
  if (!numbers) return false;
  if (comparison == Comparison::less) return !same && *left < *right;
  if (comparison == Comparison::less_or_equal) return same || *left < *right;
  if (comparison == Comparison::greater) return !same && *left > *right;
  return same || *left > *right;
}

Requirement parse_requirement(std::string_view text) {
  const std::size_t at = text.find_first_of("=!<>");
  if (at == std::string_view::npos) {
    refuse(text, "no comparison; quote it, as in 'route.cost>=40', or the shell takes the > or <");
  }
  const auto sign = std::ranges::find_if(
      signs, [&](const Sign& candidate) { return text.substr(at).starts_with(candidate.text); });
  if (sign == signs.end()) refuse(text, "the comparison must be ==, !=, <, <=, > or >=");

  const std::string_view name = trimmed(text.substr(0, at));
  const std::size_t dot = name.find('.');
  if (dot == std::string_view::npos) refuse(text, "it must begin COMMAND.KEY, as in route.cost");
  const std::string_view value = trimmed(text.substr(at + sign->text.size()));
  if (value.empty()) refuse(text, concat("no value after ", sign->text));
  return {.text = std::string(text),
          .command = std::string(name.substr(0, dot)),
          .key = std::string(name.substr(dot + 1)),
          .comparison = sign->comparison,
          .expected = parse_operand(value)};
}

const Key& find_key(const Requirement& requirement, std::span<const Key> keys) {
  const auto key = std::ranges::find(keys, requirement.key, &Key::name);
  if (key == keys.end()) {
    std::vector<std::string_view> names;
    for (const Key& known : keys) names.push_back(known.name);
    refuse(requirement.text, concat(requirement.command, " has no key '", requirement.key,
                                    "'; its keys are ", join(names, ", ")));
  }
  if (const std::string need = unmet_need(*key, requirement.expected); !need.empty()) {
    refuse(requirement.text, concat(key->name, " is ", need));
  }
  const bool ordered = requirement.comparison != Comparison::equal &&
                       requirement.comparison != Comparison::not_equal;
  if (ordered && !std::holds_alternative<double>(requirement.expected)) {
    refuse(requirement.text, "only numbers have an order; use == or !=");
  }
  return *key;
}

}  // namespace labyrinth::cli
