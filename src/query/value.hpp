#pragma once

// What an option is given, and what a key of an answer holds. Every front end converts these alone.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "labyrinth/distance.hpp"
#include "labyrinth/map.hpp"
#include "labyrinth/route.hpp"

namespace labyrinth::query {

struct Field;
class Value;

/// Its items are made on demand, so a long list is never held twice.
struct List {
  std::size_t size = 0;
  std::function<Value(std::size_t)> item;
};
using Fields = std::vector<Field>;

// Views of a result's long lists, which a front end can copy or write in one piece.
using Cells = std::span<const Cell>;
using Moves = std::span<const Move>;
using Numbers = std::span<const double>;
using Steps = std::span<const Step>;

class Value {
 public:
  using Held = std::variant<std::monostate, bool, std::int64_t, double, std::string, Cell, Rect,
                            Point, Mask, Cells, Moves, Numbers, Steps, List, Fields>;

  /// Null.
  Value();
  template <class T>
    requires(!std::is_same_v<T, Value> && std::is_constructible_v<Held, T>)
  Value(T value) : held_(std::move(value)) {}  // NOLINT(google-explicit-constructor)
  // Compiled once, since a variant's are large.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  [[nodiscard]] const Held& held() const noexcept { return held_; }
  [[nodiscard]] bool is_null() const noexcept { return held_.index() == 0; }
  /// Null unless it holds a T.
  template <class T>
  [[nodiscard]] const T* get() const noexcept {
    return std::get_if<T>(&held_);
  }
  /// Throws Error unless it holds a T.
  template <class T>
  [[nodiscard]] const T& as() const {
    if (get<T>() == nullptr) refuse_type();
    return *get<T>();
  }
  /// Either kind of number.
  [[nodiscard]] std::optional<double> number() const noexcept;
  /// Any kind of list, which this value must outlive.
  [[nodiscard]] std::optional<List> list() const;

 private:
  [[noreturn]] static void refuse_type();
  Held held_;
};

struct Field {
  std::string key;
  Value value;
};

/// Null when there is no such field.
[[nodiscard]] const Value* find_field(const Fields& fields, std::string_view key);

/// A list that owns its items.
[[nodiscard]] List list_of(std::vector<Value> items);

/// A cost, or lists of them: a whole number where it is one.
[[nodiscard]] Value tidy_costs(const Value& costs);

/// For people: "12", "3.41421", "4,7", "-1.5m,2m", "null"; a list gives its length.
[[nodiscard]] std::string to_text(const Value& value);

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace labyrinth::query
