// The ends that a map suggests: its markers, else two gaps in its border or outline, else its
// corners.

#include "map/places/default_ends.hpp"

#include <algorithm>
#include <array>

#include "error/mention.hpp"
#include "grid/places.hpp"
#include "labyrinth/error.hpp"
#include "labyrinth/map.hpp"
#include "map/form.hpp"
#include "map/legend.hpp"
#include "map/maze/maze.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth {
namespace {

using detail::compose;
using detail::mention;
using detail::to_text;

struct End {
  std::size_t index;
  std::string_view role;
  std::string_view option;
  std::array<std::string_view, 2> object_names;
  /// Names that only LDtk entities go by.
  std::string_view entity_names{};
};

constexpr End start{0, "start", "from", {"start", "spawn"}, "playerstart player"};
constexpr End goal{1, "goal", "to", {"goal", "exit"}};

using Markers = std::vector<const Marker*>;

template <class Test>
Markers markers_where(const Map& map, const Test& test) {
  Markers found;
  for (const Marker& marker : map.markers) {
    if (test(marker)) found.push_back(&marker);
  }
  return found;
}

Markers end_markers(const Map& map, const End& end) {
  std::vector<std::string_view> names =
      detail::split(map.format == "ldtk" ? end.entity_names : "", " ");
  names.insert(names.begin(), end.object_names.begin(), end.object_names.end());
  for (const auto field : {&Marker::name, &Marker::class_name}) {
    for (const std::string_view name : names) {
      Markers found = markers_where(
          map, [&](const Marker& marker) { return detail::lower_case(marker.*field) == name; });
      if (!found.empty()) return found;
    }
  }
  using Pair = std::array<std::string_view, 2>;
  constexpr std::array pairs = {Pair{"S", "G"}, Pair{"S", "E"}, Pair{"c", "p"}};
  const auto named = [&](std::string_view name) {
    return markers_where(map, [&](const Marker& marker) { return marker.name == name; });
  };
  // A letter without its partner still serves, since the other end may be given or not needed.
  for (const bool whole_pair : {true, false}) {
    for (const Pair& pair : pairs) {
      Markers found = named(pair[end.index]);
      if (!found.empty() && !(whole_pair && named(pair[1 - end.index]).empty())) return found;
    }
  }
  return {};
}

DefaultEnd from_marker(const Markers& markers, const End& end) {
  const Marker& marker = *markers.front();
  const bool by_class =
      std::ranges::count(end.object_names, detail::lower_case(marker.name)) == 0 &&
      std::ranges::count(end.object_names, detail::lower_case(marker.class_name)) > 0;
  const std::string& name = by_class ? marker.class_name : marker.name;
  if (markers.size() > 1) {
    throw Error(
        compose("marker {} occurs {} times, so the {} is not clear: give {} for all of them, or a "
                "cell such as {}",
                name, markers.size(), end.role, mention(end.option, name),
                mention(end.option, to_text(marker.area.first))));
  }
  const Rect area = marker.area;
  return {area.first == area.last ? Place(area.first) : Place(area), "marker " + name};
}

/// The cells along the edge, clockwise from the top left. A map one cell thick has a line of them.
class Border {
 public:
  explicit Border(const Grid& grid) : right_(grid.width() - 1), bottom_(grid.height() - 1) {}

  [[nodiscard]] bool is_ring() const { return right_ > 0 && bottom_ > 0; }
  [[nodiscard]] int size() const {
    return is_ring() ? 2 * (right_ + bottom_) : right_ + bottom_ + 1;
  }
  Cell operator[](int step) const {
    step %= size();
    if (step <= right_) return {step, 0};
    if (step <= right_ + bottom_) return {right_, step - right_};
    if (step <= 2 * right_ + bottom_) return {2 * right_ + bottom_ - step, bottom_};
    return {0, size() - step};
  }

 private:
  int right_;
  int bottom_;
};

/// Steps along the border, both included.
struct Run {
  int first;
  int last;
};

/// The runs of free cells, though no more than it takes to tell that there are over two.
std::vector<Run> gaps_in(const Border& border, const Grid& grid) {
  std::vector<Run> runs;
  for (int step = 0; step < border.size() && runs.size() <= 3; ++step) {
    if (!grid.is_free(border[step])) continue;
    if (runs.empty() || runs.back().last != step - 1) runs.push_back({step, step});
    runs.back().last = step;
  }
  if (border.is_ring() && runs.size() > 1 && runs.front().first == 0 &&
      runs.back().last == border.size() - 1) {
    runs.front() = {runs.back().first, runs.front().last + border.size()};
    runs.pop_back();
  }
  return runs;
}

struct Gap {
  DefaultEnd end;
  /// The row and column of its first cell in reading order.
  std::pair<int, int> order{max_side, max_side};
};

/// A run as one rectangle for each side that it lies along.
Gap to_gap(const Border& border, Run run) {
  Gap gap{{{}, "border gap"}};
  int step = run.first;
  do {
    const Cell from = border[step];
    while (step < run.last && (border[step + 1].x == from.x || border[step + 1].y == from.y)) {
      // Two cells thick, the far side comes back into line after the corner.
      if (border[step] != from && (border[step].x == from.x) != (border[step + 1].x == from.x))
        break;
      ++step;
    }
    const Cell first = std::min(from, border[step]);
    const Cell last = std::max(from, border[step]);
    gap.end.source += (gap.end.place.empty() ? " " : " and ") + to_text(first) +
                      (first == last ? "" : ":" + to_text(last));
    gap.end.place.add(first == last ? Place(first) : Place(Rect{first, last}));
    gap.order = std::min(gap.order, {first.y, first.x});
  } while (step < run.last);
  return gap;
}

DefaultEnd default_end(const Map& map, const End& end) {
  if (const auto spots = detail::ends_at_spots(map)) return spots->at(end.index);
  if (const Markers markers = end_markers(map, end); !markers.empty())
    return from_marker(markers, end);

  const auto refusal = [&](std::string_view reason) {
    return Error(compose("no {} was given, and the map suggests none: {}; give {}", end.role,
                         reason, mention(end.option, "X,Y")));
  };
  const bool picture = detail::is_picture(map);
  const double margin = picture || map.format == "ros" ? detail::free_share_of_border(map.grid) : 0;
  const Border border(map.grid);
  const std::vector<Run> runs = gaps_in(border, map.grid);
  // A caption may touch the border, and so may a round maze that is cropped closely.
  const bool wide_margin = margin >= 0.8;
  if (picture && (wide_margin || (margin >= 0.5 && runs.size() != 2))) {
    const detail::MazeEnds maze = detail::ends_at_gaps(map.grid);
    if (maze.ends.at(wide_margin ? end.index : 1) && (maze.is_maze || margin == 1))
      return *maze.ends.at(end.index);
    if (maze.is_maze && wide_margin) throw refusal(maze.fault);
  }
  if (margin == 1) {
    throw refusal(
        "the image's whole border is free, so a route between its corners would go round the "
        "outside");
  }

  if (runs.size() == 2) {
    std::array gaps = {to_gap(border, runs[0]), to_gap(border, runs[1])};
    if (gaps[1].order < gaps[0].order) std::swap(gaps[0], gaps[1]);
    return gaps[end.index].end;
  }

  const Cell corner =
      end.index == 0 ? Cell{0, 0} : Cell{map.grid.width() - 1, map.grid.height() - 1};
  const std::string name = end.index == 0 ? "top-left corner" : "bottom-right corner";
  if (map.grid.is_free(corner)) return {corner, name};
  // The margin may lie within a frame.
  const detail::MazeEnds maze = picture ? detail::ends_at_gaps(map.grid) : detail::MazeEnds{};
  if (maze.is_maze && maze.ends[1]) return *maze.ends.at(end.index);
  const std::string hint =
      picture && margin == 0
          ? compose(" (for light walls on a dark ground, add {})", mention("invert"))
          : "";
  throw refusal(compose(
      "it has no {} marker, its border does not have exactly two gaps, and its {} is a wall{}",
      end.role, name, hint));
}

}  // namespace

std::optional<std::string> detail::doubt_about_default(const Map& map, std::string_view option,
                                                       const DefaultEnd& chosen,
                                                       const LoadOptions& options) {
  const End& end = option == start.option ? start : goal;
  const Markers others = end_markers(map, option == start.option ? goal : start);
  if (others.empty() || !end_markers(map, end).empty()) return std::nullopt;
  const ValueLegend legend(options);
  std::vector<std::string> spare;
  for (const Marker& marker : map.markers) {
    if (marker.name.size() == 1 && legend.is_named(static_cast<char32_t>(marker.name[0]))) continue;
    if (marker.name != others.front()->name || marker.class_name != others.front()->class_name)
      spare.push_back(marker.name.empty() ? marker.class_name : marker.name);
  }
  if (spare.empty()) return std::nullopt;
  return compose("the {} is the {}, though the map also marks {}; if that is meant, give {}",
                 end.role, chosen.source, list_names(spare),
                 mention(end.option, as_typed(spare.front())));
}

DefaultEnd default_from(const Map& map) { return default_end(map, start); }
DefaultEnd default_to(const Map& map) { return default_end(map, goal); }

}  // namespace labyrinth
