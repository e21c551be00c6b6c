#include "run_scenarios.hpp"

#include "formats/scenarios.hpp"
#include "progress.hpp"
#include "question.hpp"
#include "streams.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

void write_mismatch(Writer& out, const detail::ScenarioMismatch& mismatch) {
  const detail::Scenario& scenario = mismatch.scenario;
  write_json(out, Fields{{"line", scenario.line},
                         {"from", scenario.from},
                         {"to", scenario.to},
                         {"expected", scenario.expected},
                         {"cost", mismatch.cost}});
}

std::string summarise(const detail::ScenarioReport& report) {
  const std::size_t count = report.mismatches.size();
  const auto describe = [](const detail::ScenarioMismatch& mismatch) {
    const auto& [scenario, cost] = mismatch;
    return concat("Line ", to_text(scenario.line), ": ", to_text(scenario.from), " to ",
                  to_text(scenario.to), cost ? " costs " + to_text(cost) : " is unreachable",
                  ", but the file says ", to_text(scenario.expected));
  };
  return concat(counted(report.scenarios, "scenario"), ", ", std::to_string(count),
                count == 1 ? " mismatch.\n" : " mismatches.\n",
                first_few(report.mismatches, "\n", describe));
}

}  // namespace

int run_scenarios(const Arguments& arguments) {
  for (const std::string_view option : {"--from", "--to", "--budgets", "--picture"}) {
    if (arguments.has(option))
      throw UsageError(concat("--scenarios cannot be combined with ", option));
  }
  const Settings settings(arguments);
  const Map map = load_and_warn(*arguments.text("MAP"), settings.load);
  MoveOptions options = Subject{map, settings, settings.control}.move_options();
  Progress progress;
  options.control.progress = [&](double share) { progress.show(share); };
  const detail::ScenarioReport report =
      detail::run_scenarios(map, *arguments.text("--scenarios"), options);
  progress.erase();

  if (arguments.has("--json")) {
    print_json({{"scenarios", report.scenarios},
                {"mismatches", std::int64_t{std::ssize(report.mismatches)}},
                {"mismatched", list_of(report.mismatches, write_mismatch)}});
  } else {
    print(summarise(report));
  }
  return report.mismatches.empty() ? exit_answered : exit_none;
}

}  // namespace labyrinth::cli
