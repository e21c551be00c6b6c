#include "query/questions/story.hpp"

#include <algorithm>

namespace labyrinth::query {
namespace {

constexpr std::size_t most_lines = 12;

/// "the key 'a' at 4,1", by the smallest marker that covers the cell.
std::string thing_at(std::string_view what, Cell cell, const Subject& subject) {
  const auto area = [](const Marker& marker) {
    const auto [first, last] = marker.area;
    return (std::int64_t{last.x} - first.x + 1) * (last.y - first.y + 1);
  };
  const Marker* smallest = nullptr;
  for (const Marker& marker : subject.map.markers) {
    const auto [first, last] = marker.area;
    const bool covers =
        first.x <= cell.x && cell.x <= last.x && first.y <= cell.y && cell.y <= last.y;
    if (covers && (smallest == nullptr || area(marker) < area(*smallest))) smallest = &marker;
  }
  return compose("the {}{} at {}", what,
                 smallest != nullptr ? " '" + to_text(label_of(*smallest)) + "'" : "",
                 cell_text(subject, cell));
}

}  // namespace

Value cells_of_events(const std::vector<Event>& events) {
  return List{events.size(), [&events](std::size_t index) { return events[index].at; }};
}

std::string story_of(const RouteResult& way, const Subject& subject, bool to_the_end) {
  std::vector<std::string> lines;
  auto key = way.keys_taken.begin();
  auto lock = way.locks_opened.begin();
  for (std::size_t made = 0; made <= way.moves.size(); ++made) {
    std::vector<std::string> deeds;
    if (lock != way.locks_opened.end() && lock->after_moves == made) {
      deeds.push_back("open " + thing_at("lock", (lock++)->at, subject));
    }
    const bool takes_key = key != way.keys_taken.end() && key->after_moves == made;
    if (to_the_end && made > 0) {
      const auto [kind, to] = way.moves[made - 1];
      const bool is_last = made == way.moves.size();
      const bool is_told = kind == MoveKind::walk ? is_last && deeds.empty() && !takes_key
                                                  : is_last || kind != MoveKind::glide;
      if (is_told) {
        deeds.push_back(compose("{} to {}", kind == MoveKind::link ? "take the link" : name(kind),
                                cell_text(subject, to)));
      }
    }
    if (takes_key) deeds.push_back("take " + thing_at("key", (key++)->at, subject));
    if (deeds.empty()) continue;
    lines.push_back(compose("  {}: {}\n", made == 0 ? "at the start" : compose("move {}", made),
                            detail::join(deeds, ", and ")));
  }
  if (lines.size() <= most_lines) return detail::join(lines, "");
  return compose("  {} more (see --json), and then\n{}", lines.size() - most_lines,
                 detail::join(std::span(lines).last(most_lines), ""));
}

const std::string& label_of(const Marker& marker) {
  return marker.name.empty() ? marker.class_name : marker.name;
}

}  // namespace labyrinth::query
