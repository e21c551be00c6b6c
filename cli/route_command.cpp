#include <algorithm>

#include "commands.hpp"
#include "question.hpp"
#include "run_scenarios.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

void write_costs(Writer& out, const std::vector<std::optional<double>>& costs) {
  write_list(out, costs, [](Writer& row, const Value& cost) { write_json(row, cost); });
}

std::string move_counts(const RouteResult& route) {
  if (*route.slides_used == 0 && *route.energy_used == 0) return "";
  const std::int64_t jumps = std::ranges::count(route.moves, MoveKind::jump, &Move::kind);
  const std::int64_t walks = std::ssize(route.moves) - *route.slides_used - jumps;
  return concat(counted(walks, "walk"), ", ", counted(*route.slides_used, "slide"), " and ",
                counted(jumps, "jump"), " (", to_text(route.energy_used), " energy).\n");
}

std::string summarise(const RouteResult& route, const Subject& subject) {
  const auto cell = [&](std::optional<Cell> at) { return with_metres(at, subject.metres(at)); };
  if (route.status == Status::found) {
    return concat("Route of cost ", with_metres(route.cost, subject.cost_in_metres(route.cost)),
                  " from ", cell(route.from), " to ", cell(route.to), ".\n", move_counts(route));
  }
  const bool wide = subject.settings.moves.agent > 1 || subject.settings.radius;
  return concat("Unreachable: ",
                route.nearest ? "the reachable cell nearest the goal is " + cell(route.nearest)
                              : "the mover does not fit at the start",
                ".\n",
                wide ? "'labyrinth clearance' finds the widest mover that gets through.\n" : "");
}

std::string budget_table(const Budgets& budgets) {
  std::vector<std::vector<std::string>> rows{{"energy:"}};
  for (std::size_t energy = 0; energy < budgets.front().size(); ++energy) {
    rows.front().push_back(std::to_string(energy));
  }
  std::size_t width = rows.front().back().size();
  for (const auto& costs : budgets) {
    rows.push_back({counted(std::ssize(rows) - 1, "slide")});
    for (const std::optional<double>& cost : costs) {
      width = std::max(width, rows.back().emplace_back(cost ? to_text(cost) : "-").size());
    }
  }
  const std::size_t label_width = std::max(rows.front().front().size(), rows.back().front().size());
  std::string table = "Cost with each allowance:\n";
  for (const auto& row : rows) {
    for (const std::string& entry : row) {
      const std::size_t room = 2 + (&entry == row.data() ? label_width : width);
      table.append(room - entry.size(), ' ') += entry;
    }
    table += '\n';
  }
  return table;
}

Answer ask(const Subject& subject) {
  Answer answer{.from = subject.from(), .to = subject.to()};
  const MoveOptions options = subject.move_options();
  const RouteResult& result =
      answer.keep(route(subject.map.grid, answer.from.place, answer.to.place, options));
  answer.status = result.status;
  answer.fields = {
      {"status", result.status},
      {"cost", result.cost},
      {"from", result.from},
      {"to", result.to},
      {"moves", Nested{result.moves.size(), [&result](Writer& out) { out << result.moves; }}},
      {"slides_used", result.slides_used},
      {"energy_used", result.energy_used},
      {"nearest", result.nearest}};
  const auto write_stop = [&subject](Writer& out, const Move& move) {
    write_json(out, subject.metres(move.to));
  };
  answer.metres = {{"cost", subject.cost_in_metres(result.cost)},
                   {"from", subject.metres(result.from)},
                   {"to", subject.metres(result.to)},
                   {"moves", list_of(result.moves, write_stop)},
                   {"nearest", subject.metres(result.nearest)}};
  answer.summary = summarise(result, subject);
  answer.draw = [&result, options](Picture& picture) { picture.draw(result, options); };
  if (subject.settings.budgets) {
    const Budgets& costs =
        answer.keep(budgets(subject.map.grid, answer.from.place, answer.to.place, options));
    answer.fields.push_back({"budgets", list_of(costs, write_costs)});
    answer.summary += budget_table(costs);
  }
  return answer;
}

int run(const Arguments& arguments) {
  return arguments.has("--scenarios") ? run_scenarios(arguments) : run_question(arguments, ask);
}

}  // namespace

Question route_question() {
  return {"route",
          {{"status", Key::Kind::word, {"found", "unreachable"}},
           {"cost"},
           {"from", Key::Kind::cell},
           {"to", Key::Kind::cell},
           {"moves"},
           {"slides_used"},
           {"energy_used"},
           {"nearest", Key::Kind::cell},
           {"metres.cost"}},
          ask};
}

Command route_command() {
  return with_map_options({
      .summary = "Find the cheapest way from the start to the goal",
      .description =
          "Each walk, slide and jump costs 1, and a diagonal walk the square root of 2. When there "
          "is no way, the answer names the reachable cell nearest the goal.",
      .groups = {end_options(),
                 move_options(),
                 {"More answers",
                  {{"--budgets", "", "Add the cost under each smaller allowance"},
                   {"--scenarios", "FILE",
                    "Run a Moving AI scenario file, and count the costs that differ"}}}},
      .examples = {{"Solve a maze between the gaps in its border", "route maze.png"},
                   {"See which ability skips a level",
                    "route level.txt --slides 2 --jump-energy 2 --budgets"},
                   {"Drive a round robot", "route map.yaml --from 0m,0m --to 4m,2m --radius 0.3m"}},
      .exit_statuses = "0 found; 1 unreachable, or a scenario differs; 2 bad input or usage.",
      .run = run,
  });
}

}  // namespace labyrinth::cli
