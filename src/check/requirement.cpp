#include "check/requirement.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "text/compose.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::query {
namespace {

using namespace detail;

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
  throw requirement_error(text, cause);
}

std::string_view unwrapped(std::string_view text, char open, char close) {
  if (text.size() < 2 || text.front() != open || text.back() != close) return text;
  return text.substr(1, text.size() - 2);
}

std::optional<int> to_coordinate(std::string_view text) {
  const std::optional<std::int64_t> number = to_integer(trim(text));
  return number && std::in_range<int>(*number) ? std::optional<int>(*number) : std::nullopt;
}

Operand parse_operand(std::string_view text) {
  if (text == "null") return {};
  if (const auto number = to_number(text)) return *number;
  const std::string_view pair = unwrapped(text, '[', ']');
  if (const std::size_t comma = pair.find(','); comma != std::string_view::npos) {
    const auto x = to_coordinate(pair.substr(0, comma));
    const auto y = to_coordinate(pair.substr(comma + 1));
    if (x && y) return Cell{*x, *y};
  }
  return std::string(unwrapped(unwrapped(text, '"', '"'), '\'', '\''));
}

/// What a value for `key` must be, or nothing if `value` is one.
std::string unmet_need(const Key& key, const Operand& value) {
  if (std::holds_alternative<std::monostate>(value)) return "";
  const Key::Kind kind = key.source.kind;
  if (kind == Key::Kind::cell) return std::holds_alternative<Cell>(value) ? "" : "a cell, X,Y";
  if (kind != Key::Kind::word) return std::holds_alternative<double>(value) ? "" : "a number";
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

  const std::string_view name = trim(text.substr(0, at));
  const std::size_t dot = name.find('.');
  if (dot == std::string_view::npos) refuse(text, "it must begin COMMAND.KEY, as in route.cost");
  const std::string_view value = trim(text.substr(at + sign->text.size()));
  if (value.empty()) refuse(text, compose("no value after {}", sign->text));
  return {.text = std::string(text),
          .command = std::string(name.substr(0, dot)),
          .key = std::string(name.substr(dot + 1)),
          .comparison = sign->comparison,
          .expected = parse_operand(value)};
}

void check_fit(const Requirement& requirement, const Key& key) {
  if (const std::string need = unmet_need(key, requirement.expected); !need.empty()) {
    refuse(requirement.text, compose("{} is {}", requirement.key, need));
  }
  const bool ordered = requirement.comparison != Comparison::equal &&
                       requirement.comparison != Comparison::not_equal;
  if (ordered && !std::holds_alternative<double>(requirement.expected)) {
    refuse(requirement.text, "only numbers have an order; use == or !=");
  }
}

Error requirement_error(std::string_view text, std::string_view cause) {
  return usage_error(compose("requirement {}: {}", in_quotes(text), cause));
}

}  // namespace labyrinth::query
