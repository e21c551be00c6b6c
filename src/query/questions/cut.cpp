#include "query/questions/all.hpp"
#include "query/questions/define.hpp"

namespace labyrinth::query {
namespace {

CutResult solve_cut(const Subject& subject) {
  return cut(subject.map.grid, subject.start.place, subject.goal.place, subject.build_options());
}

std::string summarise_cut(const CutResult& result, const Subject& subject) {
  if (result.status == Status::already_separated) return already_separated_summary;
  if (result.status == Status::impossible) {
    return "Impossible: a walk joins the start to the goal on protected cells alone.\n"
           "The ends, the --margin around them and --no-build areas are protected.\n";
  }
  std::string text = compose("A cut of {} blocks the way.\nCells: {}",
                             counted(*result.size, "cell"), first_few(result.cells, "  ", to_text));
  if (result.limited_by == LimitedBy::gap) return text;
  return compose(
      "{}Merely ringing the {} takes no more. To find a bottleneck, try a --margin above {}.\n",
      text, result.limited_by == LimitedBy::from ? "start" : "goal",
      length_text(subject, subject.whole_length("margin")));
}

Usage cut_usage() {
  return map_usage({
      .name = "cut",
      .summary = "Find the fewest cells that separate the start from the goal",
      .description =
          "Of equal cuts, the answer is the one nearest the start. Four cells ring any single "
          "cell, so give a --margin to find a bottleneck between the ends.",
      .groups = {"start", "goal", "margin", "building"},
      .examples = {{"Find the choke points of a level",
                    "cut level.tmx --from spawn --to exit --margin 5 --picture cut.svg"}},
      .exit_statuses = "0 found; 1 impossible, or already separated; 2 bad input or usage.",
  });
}

}  // namespace

const Question& cut_question() {
  const Members<CutResult> member;
  static const Question question{
      .usage = cut_usage(),
      .methods = methods(solve_cut, summarise_cut, draw_obstacle<CutResult>),
      .keys =
          {{"status", member(&CutResult::status), {}, {"found", "impossible", "already_separated"}},
           {"size", member(&CutResult::size)},
           {"cells", member(&CutResult::cells), position_in_metres},
           {"limited_by", member(&CutResult::limited_by), {}, {"gap", "from", "to"}}},
  };
  return question;
}

}  // namespace labyrinth::query
