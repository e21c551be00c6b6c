#include "query/arguments.hpp"

#include <algorithm>
#include <cmath>
#include <new>

#include "error/mention.hpp"
#include "formats/load.hpp"
#include "platform/paths.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::query {
namespace {

using namespace detail;

std::string named(const Option& option) {
  return option.is_operand() ? std::string(option.name) : mention(option.name);
}

// Each of these is null for a value that is not of its type.

Value as_whole(const Value& value, std::int64_t least, std::int64_t most) {
  std::optional<std::int64_t> number;
  if (const auto* text = value.get<std::string>()) number = to_integer(*text);
  if (const auto* whole = value.get<std::int64_t>()) number = *whole;
  return number && *number >= least && *number <= most ? Value(*number) : Value();
}

template <class Test>
Value as_number(const Value& value, std::string_view unit, Test is_allowed) {
  std::optional<double> number = value.number();
  if (const auto* text = value.get<std::string>()) {
    number = to_number(text->substr(0, text->size() - (text->ends_with(unit) ? unit.size() : 0)));
  }
  return number && std::isfinite(*number) && is_allowed(*number) ? Value(*number) : Value();
}

Value as_size(const Value& value) {
  Value width = value;
  Value height = value;
  if (const auto* sides = value.get<Cell>()) {
    width = sides->x;
    height = sides->y;
  } else if (const auto* text = value.get<std::string>()) {
    const std::size_t cross = text->find_first_of("xX");
    width = std::string(trim(text->substr(0, cross)));
    height = std::string(trim(text->substr(cross + 1)));
  }
  width = as_whole(width, 1, max_side);
  height = as_whole(height, 1, max_side);
  if (width.is_null() || height.is_null()) return {};
  return Cell{static_cast<int>(*width.number()), static_cast<int>(*height.number())};
}

Value as_bytes(const Value& value) {
  const auto* given = value.get<std::string>();
  if (given == nullptr) return as_whole(value, 0, std::numeric_limits<std::int64_t>::max());
  const std::string text = lower_case(*given);
  const std::size_t digits = text.find_last_of("0123456789.") + 1;
  const std::string_view unit = std::string_view(text).substr(digits);
  double total = to_number(text.substr(0, digits)).value_or(-1);
  if (!unit.empty() && unit != "b") {
    const std::size_t power = std::string_view("kmgt").find(unit.front());
    const std::string_view rest = unit.substr(1);
    if (power == std::string_view::npos || !(rest.empty() || rest == "b" || rest == "ib"))
      return {};
    total = std::ldexp(total, 10 * static_cast<int>(power + 1));
  }
  return total >= 0 && total < 0x1p63 ? Value(static_cast<std::int64_t>(total)) : Value();
}

Value as_cost(const Value& value) {
  const auto* text = value.get<std::string>();
  if (text != nullptr && *text == "own") return value;
  const std::optional<double> number = text != nullptr ? to_real(*text) : value.number();
  return number ? Value(*number) : Value();
}

Value as_values(const Value& value) {
  if (const auto* whole = value.get<std::int64_t>()) return compose("{}", *whole);
  if (const auto* real = value.get<double>()) return compose("{}", *real);
  return value.get<std::string>() != nullptr ? value : Value();
}

Value as_cells(const Value& value) {
  if (value.get<Cell>() != nullptr || value.get<Rect>() != nullptr) return "at:" + to_text(value);
  return value.get<Mask>() != nullptr ? value : as_values(value);
}

Value as_word(const Value& value, const Option& option) {
  const auto* word = value.get<std::string>();
  return word != nullptr && std::ranges::count(option.choices(), *word) != 0 ? value : Value();
}

/// Such as "0.5m", or for a size "1x0.5m" or "1mx0.5m". Only a map can turn it into cells.
bool is_in_metres(const Option& option, const Value& value) {
  const auto* text = value.get<std::string>();
  if (!option.takes_metres || text == nullptr || !text->ends_with('m')) return false;
  const std::size_t cross =
      option.type == Type::size ? text->find_first_of("xX") : std::string::npos;
  const auto is_length = [](std::string_view side) {
    return !as_number(std::string(trim(side)), "m", [](double metres) {
              return metres >= 0;
            }).is_null();
  };
  return is_length(text->substr(0, cross)) && is_length(text->substr(cross + 1));
}

Value converted(const Option& option, const Value& value) {
  if (is_in_metres(option, value)) return value;
  const bool is_text = value.get<std::string>() != nullptr;
  switch (option.type) {
    case Type::flag:
      return true;
    case Type::whole:
      return as_whole(value, option.least, option.most);
    case Type::share:
      return as_number(value, "", [](double share) { return share >= 0 && share <= 1; });
    case Type::measure:
      return as_number(value, "m", [](double measure) { return measure > 0; });
    case Type::length:
      return is_text || value.number() ? value : Value();
    case Type::size:
      return as_size(value);
    case Type::bytes:
      return as_bytes(value);
    case Type::word:
      return as_word(value, option);
    case Type::cost:
      return as_cost(value);
    case Type::place:
      return value;
    case Type::values:
      return as_values(value);
    case Type::cells:
      return as_cells(value);
    default:
      return is_text ? value : Value();
  }
}

std::string wanted(const Option& option) {
  switch (option.type) {
    case Type::whole:
      return compose("a whole number from {} to {}", option.least, option.most);
    case Type::share:
      return "from 0 to 1, such as 0.35";
    case Type::measure:
      return "a number above 0";
    case Type::length:
      return "a length in cells, or in metres such as 0.3m";
    case Type::size:
      return compose("a width and height such as 3x2, each from 1 to {}", max_side);
    case Type::bytes:
      return "a size such as 512M or 2G";
    case Type::word:
      return either(option.choices());
    case Type::cost:
      return "followed by a number, inf or own";
    case Type::place:
      return "a place";
    case Type::cells:
      return "text, a number, a cell or a mask";
    case Type::values:
      return "text or a number";
    default:
      return "text";
  }
}

std::string shown(const Value& value) {
  if (const auto* text = value.get<std::string>()) return in_quotes(*text);
  return value.list() ? "a list" : to_text(value);
}

Value checked(const Option& option, const Value& value) {
  Value typed = converted(option, value);
  if (!typed.is_null()) return typed;
  throw usage_error(compose("{} must be {}, not {}{}", named(option), wanted(option), shown(value),
                            option.takes_metres ? "; metres end in m" : ""));
}

Value checked_pair(const Option& option, const Value& value) {
  const std::optional<List> pair = value.list();
  if (!pair || pair->size != 2) {
    throw usage_error(compose("{} needs two values: {}", named(option), option.value));
  }
  Option second = option;
  second.type = option.second;
  return list_of({checked(option, pair->item(0)), checked(second, pair->item(1))});
}

}  // namespace

Error usage_error(const std::string& cause) { return {Error::Code::bad_option, cause}; }

std::string marked_message(const std::exception& error) {
  if (const auto* own = dynamic_cast<const Error*>(&error)) return Wording::marked_message(*own);
  if (dynamic_cast<const std::bad_alloc*>(&error) == nullptr) return error.what();
  return "out of memory: the system's limit (see ulimit -v) was reached before " +
         mention("max-memory");
}

Value default_of(const Option& option) {
  return option.fallback.empty() ? Value() : converted(option, std::string(option.fallback));
}

void Arguments::add(const Option& option, const Value& value) {
  Given newcomer{&option,
                 option.arity() < 2 ? checked(option, value) : checked_pair(option, value)};
  if (configured_ > 0) drop_overridden(newcomer);
  if (!option.repeats && option.type != Type::flag && has(option.name)) {
    throw usage_error(compose("{} may be given only once", named(option)));
  }
  given_.reserve(4);
  given_.push_back(std::move(newcomer));
}

void Arguments::remove(std::string_view name) {
  const auto is_it = [&](const Given& one) { return one.option->name == name; };
  configured_ -=
      static_cast<std::size_t>(std::ranges::count_if(std::span(given_).first(configured_), is_it));
  std::erase_if(given_, is_it);
}

void Arguments::drop_overridden(const Given& newcomer) {
  const auto first_text = [](const Given& one) {
    const Value first = one.option->arity() == 2 ? one.value.as<List>().item(0) : one.value;
    return first.get<std::string>() != nullptr ? std::optional(first.as<std::string>())
                                               : std::nullopt;
  };
  const auto is_mover = [](const Given& one) {
    return one.option->name == "agent" || one.option->name == "radius";
  };
  const auto is_overridden = [&](const Given& old) {
    if (old.option->name != newcomer.option->name) return is_mover(old) && is_mover(newcomer);
    // Options that name cells add up, unless they name the same ones.
    return old.option->type != Type::cells ||
           (first_text(old) && first_text(old) == first_text(newcomer));
  };
  const auto end = given_.begin() + static_cast<std::ptrdiff_t>(configured_);
  const auto kept = std::remove_if(given_.begin(), end, is_overridden);
  configured_ = static_cast<std::size_t>(kept - given_.begin());
  given_.erase(kept, end);
}

void Arguments::check(const Usage& usage, std::string_view supplied) const {
  for (const std::string_view name : usage.required) {
    if (name == supplied || has(name)) continue;
    const Option& option = *usage.find(name);
    throw usage_error(compose("{} is required{}", named(option),
                              option.type == Type::word ? ": " + wanted(option) : ""));
  }
  if (const auto format = text("format"); format && !format->empty()) check_format(*format);
  if (has("radius") && size("agent") != Size{1, 1}) {
    throw usage_error(compose("{} and {} cannot be combined: a mover is a rectangle or a disc",
                              mention("agent"), mention("radius")));
  }
}

const Value& Arguments::default_named(std::string_view name) {
  // Every question reads a dozen of these, and few names share a length.
  static const auto by_length = [] {
    std::vector<std::vector<Given>> all;
    for (const OptionGroup& group : option_groups()) {
      for (const Option& option : group.options) {
        all.resize(std::max(all.size(), option.name.size() + 1));
        if (!option.fallback.empty())
          all[option.name.size()].push_back({&option, default_of(option)});
      }
    }
    return all;
  }();
  static const Value null;
  if (name.size() >= by_length.size()) return null;
  for (const auto& [option, value] : by_length[name.size()]) {
    if (option->name.front() == name.front() && option->name == name) return value;
  }
  return null;
}

std::vector<Value> Arguments::values(std::string_view name) const {
  std::vector<Value> all;
  for (const Given& one : given_) {
    if (one.option->name == name) all.push_back(one.value);
  }
  return all;
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
  std::vector<std::string> all;
  for (const Value& one : values(name)) all.push_back(one.as<std::string>());
  return all;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  const auto* text = value(name).get<std::string>();
  return text == nullptr ? std::nullopt : std::optional(*text);
}

std::optional<std::filesystem::path> Arguments::path(std::string_view name) const {
  const auto* text = value(name).get<std::string>();
  return text == nullptr ? std::nullopt : std::optional(path_of(*text));
}

std::optional<Size> Arguments::size(std::string_view name) const {
  const auto* sides = value(name).get<Cell>();
  return sides == nullptr ? std::nullopt : std::optional(Size{sides->x, sides->y});
}

}  // namespace labyrinth::query
