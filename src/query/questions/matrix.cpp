#include "labyrinth/matrix.hpp"

#include <algorithm>
#include <limits>

#include "query/output/npy.hpp"
#include "query/questions/all.hpp"
#include "query/questions/define.hpp"

namespace labyrinth::query {
namespace {

struct Matrix {
  CostMatrix costs;
};

constexpr double no_route = std::numeric_limits<double>::infinity();

/// The option that names the columns.
std::string_view goals_option(const Subject& subject) {
  return subject.arguments.has("to") ? "to" : "from";
}

void find_matrix_ends(Subject& subject) {
  subject.start.place = subject.place("from");
  subject.goal.place = subject.place("to");
}

std::vector<Place> places(const Subject& subject, std::string_view option) {
  std::vector<Place> all;
  for (const Value& value : subject.arguments.values(option)) {
    all.push_back(place_of(subject.map, value));
  }
  return all;
}

Matrix solve_matrix(const Subject& subject) {
  return {matrix(subject.map.grid, places(subject, "from"), places(subject, goals_option(subject)),
                 subject.move_options())};
}

Value unreachable_pairs(const Matrix& found, const Subject& /*subject*/) {
  std::int64_t count = 0;
  for (const auto& row : found.costs) count += std::ranges::count(row, std::optional<double>());
  return count;
}

Value costs_in_metres(const Subject& subject, const Value& costs) {
  const auto* list = costs.get<List>();
  if (list == nullptr) return cost_in_metres(subject, costs);
  if (cost_in_metres(subject, 1.0).is_null()) return {};
  return List{list->size, [&subject, item = list->item](std::size_t index) {
                return costs_in_metres(subject, item(index));
              }};
}

std::vector<std::string> labels(const Subject& subject, std::string_view option) {
  std::vector<std::string> all;
  for (const Value& value : subject.arguments.values(option)) {
    const bool has_name = value.get<Mask>() == nullptr && !value.list();
    all.push_back(has_name ? to_text(value) : compose("place {}", all.size() + 1));
  }
  return all;
}

std::string table_of(const CostMatrix& costs, const Subject& subject) {
  std::vector<std::vector<std::string>> rows{labels(subject, goals_option(subject))};
  rows.front().insert(rows.front().begin(), "to:");
  for (const std::string& label : labels(subject, "from")) {
    const auto& its_costs = costs[rows.size() - 1];
    std::vector<std::string>& row = rows.emplace_back(1, label);
    for (const std::optional<double>& cost : its_costs) row.push_back(cost ? to_text(*cost) : "-");
  }
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string table;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) table += compose("  {:>{}}", row[i], widths[i]);
    table += '\n';
  }
  return table;
}

std::string summarise_matrix(const Matrix& found, const Subject& subject) {
  constexpr std::int64_t most_rows = 24;
  constexpr std::int64_t most_columns = 8;
  const std::int64_t rows = std::ssize(found.costs);
  const std::int64_t columns = std::ssize(found.costs.front());
  const auto missing = unreachable_pairs(found, subject).as<std::int64_t>();
  return compose("Costs from {} to {}{}.\n{}", counted(rows, "place"), counted(columns, "place"),
                 missing == 0 ? "" : compose("; {} with no route", counted(missing, "pair")),
                 rows <= most_rows && columns <= most_columns
                     ? table_of(found.costs, subject)
                     : "See --json, --csv or --npy for the table.\n");
}

void draw_matrix(const Matrix& /*found*/, const Subject& /*subject*/, Picture& /*picture*/) {}

void write_matrix_csv(const Answer& answer, Writer& out) {
  for (const auto& row : Members<Matrix>::result_of(answer).costs) {
    for (const std::optional<double>& cost : row) {
      out << cost.value_or(no_route) << (&cost == &row.back() ? "\n" : ",");
    }
  }
}

void write_matrix_array(const Answer& answer, Writer& out) {
  const CostMatrix& costs = Members<Matrix>::result_of(answer).costs;
  std::vector<double> numbers;
  for (const auto& row : costs) {
    for (const std::optional<double>& cost : row) numbers.push_back(cost.value_or(no_route));
  }
  write_npy(out, {static_cast<int>(costs.front().size()), static_cast<int>(costs.size())}, numbers);
}

Usage matrix_usage() {
  return map_usage({
      .name = "matrix",
      .summary = "Find the cost from each of many places to each of many",
      .description = "Each --from is a row, and each --to a column. Without --to, the columns are "
                     "the same places as the rows. The rows are shared among all cores.",
      .groups = {"start", "goal", "moves", "costs", "cost rule", "rules", "field"},
      .required = {"from"},
      .examples = {{"Cost every trip between three stations",
                    "matrix level.txt --from A --from B --from C"},
                   {"Match robots to jobs",
                    "matrix map.yaml --from 0m,0m --from 2m,1m --to 9m,4m --to 7m,0m --csv -"}},
      .exit_statuses = "0 answered, even where there is no route; 2 bad input or usage.",
  });
}

}  // namespace

const Question& matrix_question() {
  const Members<Matrix> member;
  static const Question question{
      .usage = matrix_usage(),
      .find_ends = find_matrix_ends,
      .methods = methods(solve_matrix, summarise_matrix, draw_matrix),
      .keys = {{"costs", member.cost(&Matrix::costs), costs_in_metres},
               {"unreachable", member.derived<std::int64_t>(unreachable_pairs)}},
      .exports = {{"csv", write_matrix_csv}, {"npy", write_matrix_array}},
      .drawn_under_summary = false,
  };
  return question;
}

}  // namespace labyrinth::query
