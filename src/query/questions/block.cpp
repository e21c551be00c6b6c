#include "query/questions/all.hpp"
#include "query/questions/define.hpp"

namespace labyrinth::query {
namespace {

BlockResult solve_block(const Subject& subject) {
  return block(subject.map.grid, subject.start.place, subject.goal.place, subject.build_options());
}

std::string summarise_block(const BlockResult& result, const Subject& subject) {
  if (result.status == Status::already_separated) return already_separated_summary;
  if (result.status == Status::impossible) {
    return "Impossible: no single square separates the start from the goal.\n"
           "'labyrinth cut' finds the fewest cells, of any shape, that do.\n";
  }
  return compose("A square of side {} at {} blocks the way.\n", length_text(subject, result.side),
                 cell_text(subject, result.at));
}

Usage block_usage() {
  return map_usage({
      .name = "block",
      .summary = "Find the smallest square that separates the start from the goal",
      .description =
          "The square stands on free cells only. Its position is its top-left cell, and ties go to "
          "the smallest x, then y.",
      .groups = {"start", "goal", "margin", "building"},
      .examples = {{"Block the way between two cells", "block cave.txt --from 1,1 --to 30,12"},
                   {"Keep away from both ends", "block level.tmx --margin 5 --picture block.svg"}},
      .exit_statuses = "0 found; 1 impossible, or already separated; 2 bad input or usage.",
  });
}

}  // namespace

const Question& block_question() {
  const Members<BlockResult> member;
  static const Question question{
      .usage = block_usage(),
      .methods = methods(solve_block, summarise_block, draw_obstacle<BlockResult>),
      .keys = {{"status",
                member(&BlockResult::status),
                {},
                {"found", "impossible", "already_separated"}},
               {"side", member(&BlockResult::side), length_in_metres},
               {"at", member(&BlockResult::at), position_in_metres}},
  };
  return question;
}

}  // namespace labyrinth::query
