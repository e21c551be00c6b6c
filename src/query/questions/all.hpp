#pragma once

#include "query/question.hpp"

namespace labyrinth::query {

[[nodiscard]] const Question& route_question();
/// `route --scenarios`.
[[nodiscard]] const Question& scenarios_question();
[[nodiscard]] const Question& distance_question();
[[nodiscard]] const Question& matrix_question();
[[nodiscard]] const Question& reach_question();
[[nodiscard]] const Question& stuck_question();
[[nodiscard]] const Question& clearance_question();
[[nodiscard]] const Question& block_question();
[[nodiscard]] const Question& placements_question();
[[nodiscard]] const Question& cut_question();
[[nodiscard]] const Question& walls_question();
[[nodiscard]] const Question& show_question();

/// What a Router takes: the options of `route` that hold for any ends.
[[nodiscard]] const Usage& router_usage();
/// The subject of one route that a Router is asked for, with both of its ends.
[[nodiscard]] Subject between_ends(const Map& map, Arguments arguments, Warn on_warning = {});
/// route_question()'s answer, from a route that a Router has found.
[[nodiscard]] Answer route_answer(Subject subject, RouteResult route);

/// show_question()'s drawing, which needs no answer.
void draw_markers(const Map& map, Picture& picture);

[[nodiscard]] Fields properties_of(const Marker& marker);

}  // namespace labyrinth::query
