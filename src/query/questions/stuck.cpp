#include "labyrinth/audit.hpp"
#include "query/questions/all.hpp"
#include "query/questions/story.hpp"

namespace labyrinth::query {
namespace {

/// The cheapest way to lose, with the whole question's status.
struct Loss : RouteResult {
  std::vector<Cell> cells{};
};

Loss solve_stuck(const Subject& subject) {
  StuckResult result =
      stuck(subject.map.grid, subject.start.place, subject.goal.place, subject.move_options());
  result.way.status = result.status;
  return {std::move(result.way), std::move(result.cells)};
}

std::string summarise_stuck(const Loss& loss, const Subject& subject) {
  if (loss.status == Status::safe)
    return "Safe: whatever the player does, the goal can be reached.\n";
  if (loss.status == Status::unreachable) {
    return "Unreachable: the goal cannot be reached from the start at all.\n";
  }
  const std::string headline = compose("Stuck: the goal can be lost for good, on {}.\n",
                                       counted(std::ssize(loss.cells), "cell"));
  if (loss.moves.empty()) {
    return compose("{}No goal can be reached from the start at {}.\n", headline,
                   cell_text(subject, loss.from));
  }
  return compose("{}The cheapest way to lose it costs {}, from {}:\n{}", headline,
                 cost_text(subject, loss.cost), cell_text(subject, loss.from),
                 story_of(loss, subject, true));
}

void draw_stuck(const Loss& loss, const Subject& subject, Picture& picture) {
  draw_markers(subject.map, picture);
  picture.draw(StuckResult{loss.status, loss.cells, loss});
}

Value count_of(const Loss& loss, const Subject& /*subject*/) {
  return static_cast<std::int64_t>(loss.cells.size());
}

Usage stuck_usage() {
  return map_usage({
      .name = "stuck",
      .summary = "Find where the player can lose the goal for good",
      .description =
          "A state is a cell with its keys, locks and budgets, and play ends at the goal. A state "
          "is stuck when play can come to it and no goal can follow. The answer gives the cells of "
          "all such states, and a cheapest way into one.",
      .groups = {"start", "goal", "moves", "costs", "cost rule", "rules"},
      .examples = {{"See if a key can be spent on the wrong lock",
                    "stuck level.txt --lock L --lock-key k"},
                   {"Look for a pit that a jump leads into", "stuck level.txt --jump-energy 2"}},
      .exit_statuses = "0 safe; 1 stuck or unreachable; 2 bad input or usage.",
  });
}

}  // namespace

const Question& stuck_question() {
  const Members<Loss> member;
  static const Question question{
      .usage = stuck_usage(),
      .methods = methods(solve_stuck, summarise_stuck, draw_stuck),
      .keys = with_events<Loss>(
          {{"status", member(&Loss::status), {}, {"safe", "stuck", "unreachable"}},
           {"count", member.derived<std::int64_t>(count_of)},
           {"cells", member(&Loss::cells), position_in_metres},
           {"cost", member.cost(&Loss::cost), cost_in_metres},
           {"from", member(&Loss::from), position_in_metres},
           {"to", member(&Loss::to), position_in_metres},
           {"moves", member(&Loss::moves), position_in_metres},
           {"slides_used", member(&Loss::slides_used)},
           {"energy_used", member(&Loss::energy_used)}}),
  };
  return question;
}

}  // namespace labyrinth::query
