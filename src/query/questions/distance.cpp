#include "query/questions/all.hpp"
#include "query/questions/define.hpp"

namespace labyrinth::query {
namespace {

DistanceResult solve(const Subject& subject) {
  return distance(subject.map.grid, subject.start.place, subject.move_options());
}

std::string summarise(const DistanceResult& result, const Subject& subject) {
  if (!result.farthest) return "No cell is reachable: the mover does not fit at the start.\n";
  return compose("{}; the farthest is {}, at cost {}.\n",
                 counted(result.reachable_cells, "reachable cell"),
                 cell_text(subject, result.farthest), cost_text(subject, result.max_cost));
}

void draw(const DistanceResult& result, const Subject& /*subject*/, Picture& picture) {
  picture.draw(result);
}

void write_csv(const Answer& answer, Writer& out) {
  const int width = answer.subject.map.grid.width();
  int x = 0;
  for (const double cost : Members<DistanceResult>::result_of(answer).field) {
    out << cost;
    x = x + 1 == width ? 0 : x + 1;
    out << (x == 0 ? "\n" : ",");
  }
}

Usage distance_usage() {
  return map_usage({
      .name = "distance",
      .summary = "Find the cost from the start to every cell",
      .groups = {"start", "moves", "rules", "field"},
      .examples = {{"Draw a heat map", "distance level.txt --from 1,1 --picture heat.png"},
                   {"Save the field", "distance level.txt --diagonal --csv costs.csv"}},
      .exit_statuses = "0 answered; 1 the mover does not fit at the start; 2 bad input or usage.",
  });
}

}  // namespace

const Question& distance_question() {
  const Members<DistanceResult> member;
  static const Question question{
      .usage = distance_usage(),
      .find_ends = find_start,
      .methods = methods(solve, summarise, draw),
      .keys = {{"reachable_cells", member(&DistanceResult::reachable_cells)},
               {"farthest", member(&DistanceResult::farthest), position_in_metres},
               {"max_cost", member.cost(&DistanceResult::max_cost), cost_in_metres},
               {.name = "field",
                .source = member(&DistanceResult::field),
                .shown = Key::Shown::never}},
      .exports = {{"csv", write_csv}},
      .is_none = [](const Answer& answer) { return answer.get("farthest").is_null(); },
  };
  return question;
}

}  // namespace labyrinth::query
