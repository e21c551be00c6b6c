#include <algorithm>

#include "error/mention.hpp"
#include "query/output/npy.hpp"
#include "query/questions/all.hpp"
#include "query/questions/define.hpp"
#include "text/extension.hpp"

namespace labyrinth::query {
namespace {

using detail::mention;

/// Whether the costs are to the goal. `check` and a file of options may hold a goal that is meant
/// for other questions.
bool asks_for_flow(const Arguments& arguments) {
  const auto is_typed = [&](std::string_view name) {
    return std::ranges::any_of(arguments.typed(),
                               [&](const auto& given) { return given.option->name == name; });
  };
  if (!arguments.has("to") || arguments.has("require")) return false;
  if (is_typed("from") && is_typed("to")) {
    throw usage_error(
        compose("{} and {} cannot be combined: the costs are from one or to the other",
                mention("from"), mention("to")));
  }
  return is_typed("to") || !arguments.has("from");
}

void find_distance_ends(Subject& subject) {
  if (asks_for_flow(subject.arguments)) {
    subject.start.taken = true;
    subject.goal = {true, subject.place("to")};
    return;
  }
  if (subject.arguments.has("flow")) {
    throw usage_error(compose("{} needs {}", mention("flow"), mention("to")));
  }
  find_start(subject);
}

DistanceResult solve_distance(const Subject& subject) {
  const Grid& grid = subject.map.grid;
  return subject.goal.taken ? distance_to(grid, subject.goal.place, subject.move_options())
                            : distance(grid, subject.start.place, subject.move_options());
}

std::string summarise_distance(const DistanceResult& result, const Subject& subject) {
  if (!result.farthest) {
    return subject.goal.taken ? "No cell leads to the goal: the mover does not fit there.\n"
                              : "No cell is reachable: the mover does not fit at the start.\n";
  }
  return compose("{}; the farthest is {}, at cost {}.\n",
                 subject.goal.taken
                     ? "The goal can be reached from " + counted(result.reachable_cells, "cell")
                     : counted(result.reachable_cells, "reachable cell"),
                 cell_text(subject, result.farthest), cost_text(subject, result.max_cost));
}

void draw_distance(const DistanceResult& result, const Subject& /*subject*/, Picture& picture) {
  picture.draw(result);
}

Size size_of(const Answer& answer) {
  return {answer.subject.map.grid.width(), answer.subject.map.grid.height()};
}

template <class Item, class Entry>
void write_rows(Writer& out, int width, const std::vector<Item>& items, Entry entry) {
  int x = 0;
  for (const Item& item : items) {
    x = x + 1 == width ? 0 : x + 1;
    out << entry(item) << (x == 0 ? "\n" : ",");
  }
}

void write_distance_csv(const Answer& answer, Writer& out) {
  write_rows(out, size_of(answer).width, Members<DistanceResult>::result_of(answer).field,
             [](double cost) { return cost; });
}

void write_distance_array(const Answer& answer, Writer& out) {
  write_npy(out, size_of(answer), Members<DistanceResult>::result_of(answer).field);
}

void write_flow(const Answer& answer, Writer& out) {
  const std::vector<Step>& flow = Members<DistanceResult>::result_of(answer).flow;
  if (detail::has_extension(*answer.subject.arguments.path("flow"), {".npy"})) {
    return write_npy(out, size_of(answer), flow);
  }
  static constexpr std::string_view points[3][3] = {
      {"NW", "N", "NE"}, {"W", ".", "E"}, {"SW", "S", "SE"}};
  write_rows(out, size_of(answer).width, flow,
             [](Step step) { return points[step.dy + 1][step.dx + 1]; });
}

Usage distance_usage() {
  return map_usage({
      .name = "distance",
      .summary = "Find the cost from the start to every cell, or from every cell to a goal",
      .groups = {"start", "moves", "costs", "cost rule", "rules", "field", "flow"},
      .examples = {{"Draw a heat map", "distance level.txt --from 1,1 --picture heat.png"},
                   {"Save the field", "distance level.txt --diagonal --csv costs.csv"},
                   {"Lead a crowd to the exit", "distance level.txt --to G --flow steps.npy"}},
      .exit_statuses = "0 answered; 1 the mover does not fit at that end; 2 bad input or usage.",
  });
}

}  // namespace

const Question& distance_question() {
  const Members<DistanceResult> member;
  static const Question question{
      .usage = distance_usage(),
      .find_ends = find_distance_ends,
      .methods = methods(solve_distance, summarise_distance, draw_distance),
      .keys = {{"reachable_cells", member(&DistanceResult::reachable_cells)},
               {"farthest", member(&DistanceResult::farthest), position_in_metres},
               {"max_cost", member.cost(&DistanceResult::max_cost), cost_in_metres},
               {.name = "field",
                .source = member(&DistanceResult::field),
                .shown = Key::Shown::in_bindings},
               {.name = "flow",
                .source = member(&DistanceResult::flow),
                .shown = Key::Shown::in_bindings}},
      .exports = {{"csv", write_distance_csv}, {"npy", write_distance_array}, {"flow", write_flow}},
      .is_none = [](const Answer& answer) { return answer.get("farthest").is_null(); },
  };
  return question;
}

}  // namespace labyrinth::query
