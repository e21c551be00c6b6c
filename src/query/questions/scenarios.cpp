#include "formats/scenarios.hpp"

#include "error/mention.hpp"
#include "query/questions/all.hpp"
#include "query/questions/define.hpp"

namespace labyrinth::query {
namespace {

struct Mismatch {
  std::int64_t line = 0;
  Cell from;
  Cell to;
  double expected = 0;
  std::optional<double> cost;
};

struct Report {
  std::int64_t scenarios = 0;
  std::vector<Mismatch> mismatched;
};

}  // namespace

template <>
constexpr std::string_view record_name<Mismatch> = "Mismatch";
template <>
constexpr auto record<Mismatch> =
    std::tuple(std::pair("line", &Mismatch::line), std::pair("from", &Mismatch::from),
               std::pair("to", &Mismatch::to), std::pair("expected", &Mismatch::expected),
               std::pair("cost", &Mismatch::cost));

namespace {

Report solve_scenarios(const Subject& subject) {
  for (const std::string_view option : {"from", "to", "budgets"}) {
    if (!subject.arguments.has(option)) continue;
    throw usage_error(compose("{} cannot be combined with {}", detail::mention("scenarios"),
                              detail::mention(option)));
  }
  const detail::ScenarioReport found =
      detail::run_scenarios(subject.map, *subject.arguments.path("scenarios"),
                            subject.move_options(), subject.arguments.has("prepare"));
  Report report{found.scenarios, {}};
  for (const auto& [scenario, cost] : found.mismatches) {
    report.mismatched.push_back(
        {scenario.line, scenario.from, scenario.to, scenario.expected, cost});
  }
  return report;
}

Value mismatches_of(const Report& report, const Subject& /*subject*/) {
  return std::int64_t{std::ssize(report.mismatched)};
}

std::string summarise_scenarios(const Report& report, const Subject& /*subject*/) {
  const std::size_t count = report.mismatched.size();
  const auto describe = [](const Mismatch& one) {
    return compose("Line {}: {} to {} {}, but the file says {}", one.line, to_text(one.from),
                   to_text(one.to), one.cost ? "costs " + to_text(*one.cost) : "is unreachable",
                   to_text(one.expected));
  };
  return compose("{}, {} {}.\n{}", counted(report.scenarios, "scenario"), count,
                 count == 1 ? "mismatch" : "mismatches",
                 first_few(report.mismatched, "\n", describe));
}

void draw_scenarios(const Report& report, const Subject& /*subject*/, Picture& picture) {
  Place starts;
  Place goals;
  for (const Mismatch& one : report.mismatched) {
    starts.add(one.from);
    goals.add(one.to);
  }
  picture.ends(starts, goals);
}

}  // namespace

const Question& scenarios_question() {
  const Members<Report> member;
  static const Question question{
      .usage = route_question().usage,
      .find_ends = nullptr,
      .methods = methods(solve_scenarios, summarise_scenarios, draw_scenarios),
      .keys = {{"scenarios", member(&Report::scenarios)},
               {"mismatches", member.derived<std::int64_t>(mismatches_of)},
               {"mismatched", member(&Report::mismatched)}},
      .is_none = [](const Answer& answer) { return answer.get("mismatches").number() != 0; },
      .drawn_under_summary = false,
  };
  return question;
}

}  // namespace labyrinth::query
