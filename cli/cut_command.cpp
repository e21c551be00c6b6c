#include "commands.hpp"
#include "question.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

std::string summarise(const CutResult& result, int margin) {
  if (result.status == Status::already_separated) return std::string(already_separated_summary);
  if (result.status == Status::impossible) {
    return "Impossible: a walk joins the start to the goal on protected cells alone.\n"
           "The ends, the --margin around them and --no-build areas are protected.\n";
  }
  std::string text = concat("A cut of ", counted(*result.size, "cell"),
                            " blocks the way.\nCells: ", first_few(result.cells, "  ", to_text));
  if (result.limited_by == LimitedBy::gap) return text;
  return concat(
      text, "Merely ringing the ", result.limited_by == LimitedBy::from ? "start" : "goal",
      " takes no more. To find a bottleneck, try a --margin above ", to_text(margin), ".\n");
}

Answer ask(const Subject& subject) {
  Answer answer{.from = subject.from(), .to = subject.to()};
  const BuildOptions options = subject.build_options();
  const CutResult& result =
      answer.keep(cut(subject.map.grid, answer.from.place, answer.to.place, options));
  answer.status = result.status;
  answer.fields = {{"status", result.status},
                   {"size", result.size},
                   {"cells", list_of(result.cells)},
                   {"limited_by", result.limited_by}};
  answer.metres = {{"cells", subject.metres(result.cells)}};
  answer.summary = summarise(result, options.margin);
  answer.draw = [&result, options](Picture& picture) {
    picture.no_build(options.no_build).draw(result);
  };
  return answer;
}

}  // namespace

Question cut_question() {
  return {"cut",
          {{"status", Key::Kind::word, {"found", "impossible", "already_separated"}},
           {"size"},
           {"cells"},
           {"limited_by", Key::Kind::word, {"gap", "from", "to"}}},
          ask};
}

Command cut_command() {
  return with_map_options({
      .summary = "Find the fewest cells that separate the start from the goal",
      .description =
          "Of equal cuts, the answer is the one nearest the start. Four cells ring any single "
          "cell, so give a --margin to find a bottleneck between the ends.",
      .groups = {end_options(), build_options()},
      .examples = {{"Find the choke points of a level",
                    "cut level.tmx --from spawn --to exit --margin 5 --picture cut.svg"}},
      .exit_statuses = "0 found; 1 impossible, or already separated; 2 bad input or usage.",
      .run = [](const Arguments& arguments) { return run_question(arguments, ask); },
  });
}

}  // namespace labyrinth::cli
