#include "arguments.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <utility>

#include "labyrinth/grid.hpp"

namespace labyrinth::cli {
namespace {

/// Reads a number from the front of `text`, and leaves the rest there.
template <class Number>
std::optional<Number> take_number(std::string_view& text) {
  Number number{};
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (fault != std::errc{}) return std::nullopt;
  text.remove_prefix(end - text.data());
  return number;
}

[[noreturn]] void refuse(std::string_view name, const std::string& wanted,
                         const std::string& given) {
  throw UsageError(std::string(name) + " must be " + wanted + ", not '" + given + "'");
}

std::optional<double> bytes_in_unit(std::string_view text) {
  std::string unit(text);
  std::ranges::transform(unit, unit.begin(), [](unsigned char c) { return std::toupper(c); });
  if (unit.empty() || unit == "B") return 1;
  const std::size_t power = std::string_view("KMGT").find(unit.front());
  const std::string rest = unit.substr(1);
  if (power == std::string_view::npos || !(rest.empty() || rest == "B" || rest == "IB")) return {};
  return static_cast<double>(std::uint64_t{1024} << 10 * power);
}

}  // namespace

void Arguments::add(std::string_view name, std::string value) {
  values_[std::string(name)].push_back(std::move(value));
}

const std::vector<std::string>& Arguments::texts(std::string_view name) const {
  static const std::vector<std::string> none;
  const auto found = values_.find(name);
  return found == values_.end() ? none : found->second;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  return texts(name).back();
}

std::optional<std::int64_t> Arguments::integer(std::string_view name, std::int64_t least,
                                               std::int64_t most) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  std::string_view rest = *given;
  const auto number = take_number<std::int64_t>(rest);
  if (!number || !rest.empty() || *number < least || *number > most) {
    refuse(name, "a whole number from " + std::to_string(least) + " to " + std::to_string(most),
           *given);
  }
  return number;
}

std::optional<double> Arguments::length(std::string_view name) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  std::string_view rest = *given;
  const auto number = take_number<double>(rest);
  if (!number || !(rest.empty() || rest == "m") || !std::isfinite(*number) || *number <= 0) {
    refuse(name, "a number above 0", *given);
  }
  return number;
}

std::optional<Size> Arguments::size(std::string_view name) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  std::string_view rest = *given;
  const int width = take_number<int>(rest).value_or(0);
  int height = width;
  if (rest.starts_with('x') || rest.starts_with('X')) {
    rest.remove_prefix(1);
    height = take_number<int>(rest).value_or(0);
  }
  if (!rest.empty() || std::min(width, height) < 1 || std::max(width, height) > max_side) {
    refuse(name, "a width and height such as 3x2, each from 1 to " + std::to_string(max_side),
           *given);
  }
  return Size{width, height};
}

std::optional<std::uint64_t> Arguments::bytes(std::string_view name) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  std::string_view rest = *given;
  const double number = take_number<double>(rest).value_or(0);
  const double total = number * bytes_in_unit(rest).value_or(0);
  if (!(total >= 1 && total < 0x1p63)) refuse(name, "a size such as 512M or 2G", *given);
  return static_cast<std::uint64_t>(total);
}

}  // namespace labyrinth::cli
