#pragma once

// What the files of this folder define their questions with.

#include <any>
#include <string>
#include <string_view>
#include <vector>

#include "query/question.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"

namespace labyrinth::query {

using detail::compose;
using detail::counted;

/// Adds what every question takes: MAP, and the options for output, reading and limits.
[[nodiscard]] Usage map_usage(Usage usage);

template <class T>
constexpr Key::Kind kind_of() {
  if constexpr (Optional<T>) return kind_of<typename T::value_type>();
  if (Vector<T>) return Key::Kind::list;
  if (std::is_arithmetic_v<T> || std::same_as<T, Mask>) return Key::Kind::number;
  if (std::is_enum_v<T> || std::same_as<T, std::string>) return Key::Kind::word;
  return std::same_as<T, Cell> ? Key::Kind::cell : Key::Kind::other;
}

/// The sources of keys, for a question whose solver returns a Result.
template <class Result>
struct Members {
  template <class T, class Base>
  Key::Source operator()(T Base::* member) const {
    return {kind_of<T>(), shape_of<T>,
            [member](const Answer& answer) { return to_value(result_of(answer).*member); },
            [member](std::any& result, const Value& value) {
              if (!result.has_value()) result = Result{};
              from_value(value, std::any_cast<Result&>(result).*member);
            }};
  }

  /// For a member that holds a cost, or lists of them.
  template <class T, class Base>
  [[nodiscard]] Key::Source cost(T Base::* member) const {
    Key::Source source = (*this)(member);
    source.get = [get = source.get](const Answer& answer) { return tidy_costs(get(answer)); };
    return source;
  }

  /// For a key that follows from the members and the subject. Its value is that of a T.
  template <class T>
  [[nodiscard]] static Key::Source derived(Value (*derive)(const Result&, const Subject&)) {
    return {kind_of<T>(), shape_of<T>,
            [=](const Answer& answer) { return derive(result_of(answer), answer.subject); }};
  }

  static const Result& result_of(const Answer& answer) {
    return std::any_cast<const Result&>(answer.result);
  }
};

template <class Result>
Question::Methods methods(Result (*solve)(const Subject&),
                          std::string (*summarise)(const Result&, const Subject&),
                          void (*draw)(const Result&, const Subject&, Picture&)) {
  return {solve,
          [=](const Answer& answer) {
            return summarise(Members<Result>::result_of(answer), answer.subject);
          },
          [=](const Answer& answer, Picture& picture) {
            draw(Members<Result>::result_of(answer), answer.subject, picture);
          }};
}

/// The drawing of block, placements and cut.
template <class Result>
void draw_obstacle(const Result& result, const Subject& subject, Picture& picture) {
  picture.no_build(subject.place("no-build")).draw(result);
}

// For summaries: "4,7 (-1.5m,2m)", "12 (0.6m)", or without the brackets on a map with no frame.
[[nodiscard]] std::string cell_text(const Subject& subject, std::optional<Cell> cell);
[[nodiscard]] std::string length_text(const Subject& subject, std::optional<double> length);
[[nodiscard]] std::string cost_text(const Subject& subject, std::optional<double> cost);

/// The first items of an answer's list, each as `describe` puts it, and a count of the rest. The
/// text ends its line, unless there are no items.
template <class Item, class Describe>
[[nodiscard]] std::string first_few(const std::vector<Item>& items, std::string_view separator,
                                    const Describe& describe) {
  constexpr std::size_t few = 8;
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < items.size() && i < few; ++i) parts.push_back(describe(items[i]));
  if (items.size() > few) parts.push_back(compose("and {} more (see --json)", items.size() - few));
  return parts.empty() ? "" : detail::join(parts, separator) + "\n";
}

inline constexpr const char* already_separated_summary =
    "Already separated: no walk joins the start to the goal, so there is nothing to block.\n";

}  // namespace labyrinth::query
