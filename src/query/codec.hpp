#pragma once

// The members of the library's results as Values, and back again for an answer that was stored.

#include <concepts>
#include <tuple>
#include <utility>

#include "query/value.hpp"

namespace labyrinth::query {

/// Specialise this as a tuple of {key, member pointer} pairs, and T becomes a JSON object.
template <class T>
inline constexpr std::nullptr_t record = nullptr;

template <class T>
concept Record = !std::is_null_pointer_v<decltype(record<T>)>;
template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept Vector = std::same_as<T, std::vector<typename T::value_type>>;
/// A vector that a Value views in one piece.
template <class T>
concept Viewable =
    Vector<T> && std::constructible_from<Value::Held, std::span<const typename T::value_type>>;

/// A list refers to `member`, which must outlive it.
template <class T>
[[nodiscard]] Value to_value(const T& member) {
  if constexpr (Optional<T>) {
    return member ? to_value(*member) : Value();
  } else if constexpr (Viewable<T>) {
    return std::span(member);
  } else if constexpr (Vector<T> && !std::same_as<T, Fields>) {
    return List{member.size(), [&member](std::size_t index) { return to_value(member[index]); }};
  } else if constexpr (Record<T>) {
    return std::apply(
        [&](const auto&... parts) {
          return Fields{{parts.first, to_value(member.*parts.second)}...};
        },
        record<T>);
  } else if constexpr (std::is_enum_v<T>) {
    return std::string(name(member));
  } else if constexpr (std::same_as<T, Size>) {
    return Cell{member.width, member.height};
  } else if constexpr (std::same_as<T, std::size_t>) {
    return static_cast<std::int64_t>(member);
  } else {
    return member;
  }
}

/// An enumerator's name must be one that it has.
template <class T>
void from_value(const Value& value, T& member) {
  if constexpr (Optional<T>) {
    value.is_null() ? member.reset() : from_value(value, member.emplace());
  } else if constexpr (Vector<T>) {
    if constexpr (Viewable<T>) {
      const auto items = value.as<std::span<const typename T::value_type>>();
      member.assign(items.begin(), items.end());
    } else {
      const List& items = value.as<List>();
      member.resize(items.size);
      for (std::size_t i = 0; i < items.size; ++i) from_value(items.item(i), member[i]);
    }
  } else if constexpr (Record<T>) {
    const auto read = [&](const auto& part) {
      const Value* stored = find_field(value.as<Fields>(), part.first);
      if (stored != nullptr) from_value(*stored, member.*part.second);
    };
    std::apply([&](const auto&... parts) { (read(parts), ...); }, record<T>);
  } else if constexpr (std::is_enum_v<T>) {
    for (member = T{}; name(member) != value.as<std::string>();) {
      member = static_cast<T>(static_cast<int>(member) + 1);
    }
  } else if constexpr (std::same_as<T, Size>) {
    member = {value.as<Cell>().x, value.as<Cell>().y};
  } else if constexpr (std::same_as<T, double>) {
    member = value.number() ? *value.number() : value.as<double>();
  } else if constexpr (std::integral<T> && !std::same_as<T, bool>) {
    member = static_cast<T>(value.as<std::int64_t>());
  } else {
    member = value.as<T>();
  }
}

}  // namespace labyrinth::query
