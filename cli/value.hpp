#pragma once

// What a JSON key of an answer holds.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "labyrinth/map.hpp"
#include "labyrinth/question.hpp"
#include "writer.hpp"

namespace labyrinth::cli {

/// JSON that is written on demand: a long list goes out straight from the result that holds it.
struct Nested {
  std::size_t size = 0;
  std::function<void(Writer&)> write;
};

struct Value {
  std::variant<std::monostate, double, std::string, Cell, Point, Nested> held;

  Value() = default;
  // NOLINTBEGIN(google-explicit-constructor): each of these is a value.
  Value(double number) : held(number) {}
  Value(int number) : held(static_cast<double>(number)) {}
  Value(std::int64_t number) : held(static_cast<double>(number)) {}
  Value(std::string text) : held(std::move(text)) {}
  Value(Status status) : held(std::string(name(status))) {}
  Value(LimitedBy limited_by) : held(std::string(name(limited_by))) {}
  Value(Cell cell) : held(cell) {}
  Value(Point point) : held(point) {}
  Value(Nested nested) : held(std::move(nested)) {}
  template <class T>
  Value(const std::optional<T>& value) : Value(value ? Value(*value) : Value()) {}
  // NOLINTEND(google-explicit-constructor)
};

struct Field {
  std::string_view key;
  Value value;
};
using Fields = std::vector<Field>;

void write_json(Writer& out, const Value& value);
void write_json(Writer& out, const Fields& object);

/// Writes one line to standard output.
void print_json(const Fields& object);

/// `write_item(out, item)` writes one item as JSON.
template <class Items, class WriteItem>
void write_list(Writer& out, const Items& items, const WriteItem& write_item) {
  out << "[";
  bool first = true;
  for (const auto& item : items) {
    if (!std::exchange(first, false)) out << ",";
    write_item(out, item);
  }
  out << "]";
}

/// These refer to `items`, which must outlive them.
template <class Item, class WriteItem>
[[nodiscard]] Nested list_of(const std::vector<Item>& items, WriteItem write_item) {
  return {items.size(), [&items, write_item](Writer& out) { write_list(out, items, write_item); }};
}
[[nodiscard]] Nested list_of(const std::vector<Cell>& cells);

[[nodiscard]] Nested object_of(Fields fields);
[[nodiscard]] Nested boolean(bool truth);

/// For people: "12", "3.41421", "4,7", "-1.5m,2m", "null"; a list gives its length.
[[nodiscard]] std::string to_text(const Value& value);

}  // namespace labyrinth::cli
