#include "commands.hpp"
#include "question.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

void write_field(Writer& out, const std::vector<double>& field, int width) {
  int x = 0;
  for (const double cost : field) {
    out << cost;
    x = x + 1 == width ? 0 : x + 1;
    out << (x == 0 ? "\n" : ",");
  }
}

std::string summarise(const DistanceResult& result, const Subject& subject) {
  if (!result.farthest) return "No cell is reachable: the mover does not fit at the start.\n";
  return concat(counted(result.reachable_cells, "reachable cell"), "; the farthest is ",
                with_metres(result.farthest, subject.metres(result.farthest)), ", at cost ",
                with_metres(result.max_cost, subject.cost_in_metres(result.max_cost)), ".\n");
}

Answer ask(const Subject& subject) {
  Answer answer{.from = subject.from()};
  const DistanceResult& result =
      answer.keep(distance(subject.map.grid, answer.from.place, subject.move_options()));
  answer.status = result.farthest ? Status::found : Status::unreachable;
  answer.fields = {{"reachable_cells", result.reachable_cells},
                   {"farthest", result.farthest},
                   {"max_cost", result.max_cost}};
  answer.metres = {{"farthest", subject.metres(result.farthest)},
                   {"max_cost", subject.cost_in_metres(result.max_cost)}};
  answer.summary = summarise(result, subject);
  answer.draw = [&result](Picture& picture) { picture.draw(result); };
  answer.write_csv = [&](Writer& out) { write_field(out, result.field, subject.map.grid.width()); };
  return answer;
}

}  // namespace

Question distance_question() {
  return {"distance",
          {{"reachable_cells"}, {"farthest", Key::Kind::cell}, {"max_cost"}, {"metres.max_cost"}},
          ask};
}

Command distance_command() {
  return with_map_options({
      .summary = "Find the cost from the start to every cell",
      .groups = {start_options(),
                 move_options(),
                 {"The whole field",
                  {{"--csv", "FILE",
                    "Write each cell's cost, or inf where it is out of reach; - is standard "
                    "output"}}}},
      .examples = {{"Draw a heat map", "distance level.txt --from 1,1 --picture heat.png"},
                   {"Save the field", "distance level.txt --diagonal --csv costs.csv"}},
      .exit_statuses = "0 answered; 1 the mover does not fit at the start; 2 bad input or usage.",
      .run = [](const Arguments& arguments) { return run_question(arguments, ask); },
  });
}

}  // namespace labyrinth::cli
