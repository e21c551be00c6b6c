#pragma once

// What happens along a route under rules, for `route` and `stuck`.

#include "query/questions/define.hpp"

namespace labyrinth::query {

template <>
inline constexpr std::string_view record_name<Event> = "Event";
template <>
inline constexpr auto record<Event> =
    std::tuple(std::pair("at", &Event::at), std::pair("after_moves", &Event::after_moves));

/// The cells of a list of events, which must outlive the value.
[[nodiscard]] Value cells_of_events(const std::vector<Event>& events);

/// Adds keys_taken and locks_opened to the keys of a Result that derives from RouteResult.
template <class Result>
[[nodiscard]] std::vector<Key> with_events(std::vector<Key> keys) {
  const Members<Result> member;
  const auto taken = [](const Result& way, const Subject&) {
    return cells_of_events(way.keys_taken);
  };
  const auto opened = [](const Result& way, const Subject&) {
    return cells_of_events(way.locks_opened);
  };
  keys.push_back({"keys_taken", member.template derived<std::vector<Cell>>(taken)});
  keys.push_back({"locks_opened", member.template derived<std::vector<Cell>>(opened)});
  keys.push_back(
      {.name = "key_events", .source = member(&Result::keys_taken), .shown = Key::Shown::never});
  keys.push_back(
      {.name = "lock_events", .source = member(&Result::locks_opened), .shown = Key::Shown::never});
  return keys;
}

/// A line for each key and lock, in order. With `to_the_end`, also for each slide, jump and link,
/// and for the last move. Of a long story, only the end is told.
[[nodiscard]] std::string story_of(const RouteResult& way, const Subject& subject, bool to_the_end);

/// A marker's name, else its class.
[[nodiscard]] const std::string& label_of(const Marker& marker);

}  // namespace labyrinth::query
