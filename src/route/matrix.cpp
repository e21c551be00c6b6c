// Each thread takes the next row that nobody has, and answers it with tables of its own.

#include "labyrinth/matrix.hpp"

#include <atomic>
#include <deque>
#include <exception>
#include <limits>

#include "route/plan.hpp"

namespace labyrinth {
namespace {

using detail::Stage;
using Ends = std::vector<std::optional<Place>>;

Ends checked_ends(const Stage& stage, std::span<const Place> places, std::string_view role) {
  Ends ends;
  ends.reserve(places.size());
  for (const Place& place : places) ends.push_back(stage.end(place, role));
  return ends;
}

CostMatrix::value_type row_from_field(Stage& stage, const Place& start, const Ends& goals) {
  const Grid& grid = stage.positions();
  detail::Field field(stage);
  detail::field_from(stage, start, field);
  const std::span<const double> costs = field.costs();
  CostMatrix::value_type row(goals.size());
  for (std::size_t i = 0; i < goals.size(); ++i) {
    if (!goals[i]) continue;
    detail::for_each_cell(grid, *goals[i], [&](Cell cell) {
      const double cost = costs[std::size_t{1} * cell.y * grid.width() + cell.x];
      if (cost < row[i].value_or(std::numeric_limits<double>::infinity())) row[i] = cost;
    });
  }
  return row;
}

}  // namespace

CostMatrix matrix(const Grid& grid, std::span<const Place> from, std::span<const Place> to,
                  const MoveOptions& options) {
  const std::size_t threads = std::clamp<std::size_t>(
      from.size(), 1, detail::resolve_threads(std::max(options.control.threads, 0)));
  Stage stage(grid, options, static_cast<std::int64_t>(from.size() / threads));
  const Ends starts = checked_ends(stage, from, "start");
  const Ends goals = checked_ends(stage, to, "goal");
  const detail::Reservation held = stage.monitor().hold(
      detail::bytes_of<std::optional<double>>(std::uint64_t{1} * starts.size() * goals.size()));
  CostMatrix costs(starts.size());

  std::atomic<std::size_t> next_row = 0;
  std::vector<std::exception_ptr> failures(threads);
  const auto answer_rows = [&](Stage& own_stage, std::exception_ptr& failure) {
    try {
      const detail::Plan plan = detail::plan_matrix(own_stage, starts, goals);
      if (plan.search) detail::EngineProbe::note(plan.engine);
      for (std::size_t row = next_row++; row < starts.size(); row = next_row++) {
        if (!starts[row]) {
          costs[row].resize(goals.size());
        } else if (plan.search) {
          costs[row] = plan.search->costs_to(*starts[row], goals);
        } else {
          costs[row] = row_from_field(own_stage, *starts[row], goals);
        }
      }
    } catch (...) {
      failure = std::current_exception();
      next_row = starts.size();
    }
  };
  {
    std::deque<Stage> stages;
    std::vector<std::jthread> helpers;
    for (std::size_t i = 1; i < threads; ++i) {
      Stage* const own = &stages.emplace_back(stage, stage.monitor().for_helper());
      helpers.push_back(detail::start_thread([&, own, i] { answer_rows(*own, failures[i]); }));
    }
    answer_rows(stage, failures[0]);
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
  return costs;
}

}  // namespace labyrinth
