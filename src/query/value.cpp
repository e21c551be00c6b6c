#include "query/value.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "labyrinth/error.hpp"
#include "text/compose.hpp"
#include "text/escape.hpp"

namespace labyrinth::query {
namespace {

using detail::compose;

/// Five decimals, less any trailing zeros.
std::string rounded(double number) {
  const bool plain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e15);
  if (!plain) return compose("{:.5g}", number);
  std::string text = compose("{:.5f}", number + 0.0);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

Value item_of(const Move& move) {
  return Fields{{"kind", std::string(name(move.kind))}, {"to", move.to}};
}
Value item_of(const Step& step) { return Cell{step.dx, step.dy}; }
Value item_of(const auto& item) { return item; }

template <class Item>
List view_of(std::span<const Item> items) {
  return {items.size(), [items](std::size_t index) { return item_of(items[index]); }};
}

}  // namespace

Value::Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

std::optional<double> Value::number() const noexcept {
  if (const auto* whole = get<std::int64_t>()) return static_cast<double>(*whole);
  if (const auto* real = get<double>()) return *real;
  return std::nullopt;
}

std::optional<List> Value::list() const {
  if (const auto* cells = get<Cells>()) return view_of(*cells);
  if (const auto* moves = get<Moves>()) return view_of(*moves);
  if (const auto* numbers = get<Numbers>()) return view_of(*numbers);
  if (const auto* steps = get<Steps>()) return view_of(*steps);
  if (const auto* items = get<List>()) return *items;
  return std::nullopt;
}

void Value::refuse_type() { throw Error("a stored value is not of the type that its key holds"); }

const Value* find_field(const Fields& fields, std::string_view key) {
  const auto found = std::ranges::find(fields, key, &Field::key);
  return found == fields.end() ? nullptr : &found->value;
}

List list_of(std::vector<Value> items) {
  const auto kept = std::make_shared<const std::vector<Value>>(std::move(items));
  return {kept->size(), [kept](std::size_t index) { return (*kept)[index]; }};
}

Value tidy_costs(const Value& costs) {
  if (const auto* list = costs.get<List>()) {
    return List{list->size, [item = list->item](auto index) { return tidy_costs(item(index)); }};
  }
  if (const auto* fields = costs.get<Fields>()) {
    Fields tidied = *fields;
    for (Field& field : tidied) field.value = tidy_costs(field.value);
    return tidied;
  }
  const auto* cost = costs.get<double>();
  const bool whole = cost != nullptr && *cost == std::floor(*cost) && *cost < 0x1p63;
  return whole ? Value(static_cast<std::int64_t>(*cost)) : costs;
}

std::string to_text(const Value& value) {
  return std::visit(
      Overloaded{
          [](std::monostate) { return std::string("null"); },
          [](bool truth) { return compose("{}", truth); },
          [](std::int64_t number) { return compose("{}", number); },
          [](double number) { return rounded(number); },
          [](const std::string& text) { return detail::terminal_text(text); },
          [](Cell cell) { return compose("{},{}", cell.x, cell.y); },
          [](Rect rect) { return compose("{}:{}", to_text(rect.first), to_text(rect.last)); },
          [](Point point) { return compose("{}m,{}m", rounded(point.x), rounded(point.y)); },
          [](const Mask& mask) { return compose("{}", mask.count()); },
          [](const Fields& fields) { return compose("{}", fields.size()); },
          [&](const auto& /*list*/) { return compose("{}", value.list()->size); }},
      value.held());
}

}  // namespace labyrinth::query
