// Reading the parts of an answer. Each is made when it is first asked for.

#include "values.hpp"

#include <algorithm>
#include <cmath>

namespace labyrinth::c {
namespace {

using query::Fields;

template <class T>
const T* held(const lab_value* value) {
  return value != nullptr ? value->value.get<T>() : nullptr;
}

template <class Item, class Span>
const Item* view(const lab_value* list) {
  const Span* items = held<Span>(list);
  return items != nullptr ? reinterpret_cast<const Item*>(items->data()) : nullptr;
}

/// What `read` returns, or null or 0 if it fails.
template <class Read>
auto or_nothing(const Read& read) noexcept {
  decltype(read()) result{};
  guarded([&] { result = read(); });
  return result;
}

query::Value part_of(const query::Value& value, std::size_t index) {
  if (const auto* fields = value.get<Fields>()) return (*fields)[index].value;
  if (const auto* cell = value.get<Cell>()) return index == 0 ? cell->x : cell->y;
  if (const auto* point = value.get<Point>()) return index == 0 ? point->x : point->y;
  return value.list()->item(index);
}

const std::vector<Cell>& gathered_cells(const lab_value& value, const query::List& list) {
  if (!value.cells) {
    std::vector<Cell> cells;
    cells.reserve(list.size);
    for (std::size_t i = 0; i < list.size; ++i) cells.push_back(list.item(i).as<Cell>());
    value.cells = std::move(cells);
  }
  return *value.cells;
}

}  // namespace
}  // namespace labyrinth::c

using namespace labyrinth;

lab_type lab_value_type(const lab_value* value) {
  if (value == nullptr || value->value.is_null()) return LAB_NULL;
  if (c::held<bool>(value) != nullptr) return LAB_BOOLEAN;
  if (value->value.number()) return LAB_NUMBER;
  if (c::held<std::string>(value) != nullptr) return LAB_TEXT;
  if (c::held<query::Fields>(value) != nullptr) return LAB_OBJECT;
  return c::held<Mask>(value) != nullptr ? LAB_MASK : LAB_LIST;
}

double lab_value_number(const lab_value* value) {
  if (const auto* truth = c::held<bool>(value)) return *truth ? 1 : 0;
  if (const auto* mask = c::held<Mask>(value))
    return static_cast<double>(c::or_nothing([&] { return mask->count(); }));
  return value != nullptr ? value->value.number().value_or(NAN) : NAN;
}

const char* lab_value_text(const lab_value* value) {
  const auto* text = c::held<std::string>(value);
  return text != nullptr ? text->c_str() : nullptr;
}

const lab_cell* lab_value_cell(const lab_value* value) {
  return reinterpret_cast<const lab_cell*>(c::held<Cell>(value));
}

size_t lab_value_count(const lab_value* value) {
  if (value == nullptr) return 0;
  return std::visit(
      query::Overloaded{
          [](const query::List& list) { return list.size; },
          [](const query::Fields& fields) { return fields.size(); },
          []<class Item>(const std::span<const Item>& items) { return items.size(); },
          [](const Mask& mask) { return static_cast<size_t>(mask.width()) * mask.height(); },
          []<class Other>(const Other&) -> size_t {
            return std::is_same_v<Other, Cell> || std::is_same_v<Other, Point> ? 2 : 0;
          }},
      value->value.held());
}

const lab_value* lab_value_item(const lab_value* list_or_object, size_t index) {
  if (lab_value_type(list_or_object) == LAB_MASK || index >= lab_value_count(list_or_object))
    return nullptr;
  return c::or_nothing([&] {
    auto& items = list_or_object->items;
    auto item = items.find(index);
    if (item == items.end())
      item = items.emplace(index, lab_value{c::part_of(list_or_object->value, index)}).first;
    return &item->second;
  });
}

const char* lab_value_key(const lab_value* object, size_t index) {
  const auto* fields = c::held<query::Fields>(object);
  return fields != nullptr && index < fields->size() ? (*fields)[index].key.c_str() : nullptr;
}

const lab_value* lab_value_get(const lab_value* object, const char* key) {
  const auto* fields = c::held<query::Fields>(object);
  if (fields == nullptr || key == nullptr) return nullptr;
  const auto found = std::ranges::find(*fields, std::string_view(key), &query::Field::key);
  return lab_value_item(object, static_cast<size_t>(found - fields->begin()));
}

const lab_cell* lab_value_cells(const lab_value* list) {
  const auto* items = c::held<query::List>(list);
  if (items == nullptr) return c::view<lab_cell, query::Cells>(list);
  if (lab_value_cell(lab_value_item(list, 0)) == nullptr) return nullptr;
  return c::or_nothing(
      [&] { return reinterpret_cast<const lab_cell*>(c::gathered_cells(*list, *items).data()); });
}

const lab_move* lab_value_moves(const lab_value* list) {
  return c::view<lab_move, query::Moves>(list);
}

const double* lab_value_field(const lab_value* list) {
  return c::view<double, query::Numbers>(list);
}

const lab_step* lab_value_flow(const lab_value* list) {
  return c::view<lab_step, query::Steps>(list);
}

const uint8_t* lab_value_mask(const lab_value* mask) {
  const auto* members = c::held<Mask>(mask);
  if (members == nullptr) return nullptr;
  return c::or_nothing([&] {
    if (mask->mask.empty()) mask->mask = members->bytes();
    return mask->mask.data();
  });
}
