#include "commands.hpp"
#include "question.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

std::string summarise(const BlockResult& result, const Subject& subject) {
  if (result.status == Status::already_separated) return std::string(already_separated_summary);
  if (result.status == Status::impossible) {
    return "Impossible: no single square separates the start from the goal.\n"
           "'labyrinth cut' finds the fewest cells, of any shape, that do.\n";
  }
  return concat("A square of side ", with_metres(result.side, subject.metres(result.side)), " at ",
                with_metres(result.at, subject.metres(result.at)), " blocks the way.\n");
}

Answer ask(const Subject& subject) {
  Answer answer{.from = subject.from(), .to = subject.to()};
  const BuildOptions options = subject.build_options();
  const BlockResult& result =
      answer.keep(block(subject.map.grid, answer.from.place, answer.to.place, options));
  answer.status = result.status;
  answer.fields = {{"status", result.status}, {"side", result.side}, {"at", result.at}};
  answer.metres = {{"side", subject.metres(result.side)}, {"at", subject.metres(result.at)}};
  answer.summary = summarise(result, subject);
  answer.draw = [&result, options](Picture& picture) {
    picture.no_build(options.no_build).draw(result);
  };
  return answer;
}

}  // namespace

Question block_question() {
  return {"block",
          {{"status", Key::Kind::word, {"found", "impossible", "already_separated"}},
           {"side"},
           {"at", Key::Kind::cell},
           {"metres.side"}},
          ask};
}

Command block_command() {
  return with_map_options({
      .summary = "Find the smallest square that separates the start from the goal",
      .description =
          "The square stands on free cells only. Its position is its top-left cell, and ties go to "
          "the smallest x, then y.",
      .groups = {end_options(), build_options()},
      .examples = {{"Block the way between two cells", "block cave.txt --from 1,1 --to 30,12"},
                   {"Keep away from both ends", "block level.tmx --margin 5 --picture block.svg"}},
      .exit_statuses = "0 found; 1 impossible, or already separated; 2 bad input or usage.",
      .run = [](const Arguments& arguments) { return run_question(arguments, ask); },
  });
}

}  // namespace labyrinth::cli
