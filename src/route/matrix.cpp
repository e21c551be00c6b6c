// Each thread takes the next row that nobody has, and answers it with tables of its own.

#include "labyrinth/matrix.hpp"

#include <atomic>
#include <chrono>
#include <deque>
#include <exception>
#include <future>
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

/// The threads of one matrix. Only the caller's tells of progress, and a failure on any stops all.
class Crew {
 public:
  Crew(const Control& control, std::size_t rows)
      : control_(&control),
        size_(control.threads < 0
                  ? 1
                  : std::clamp<std::size_t>(rows, 1, detail::resolve_threads(control.threads))) {}

  [[nodiscard]] std::size_t size() const { return size_; }

  /// The options under which its threads must work.
  [[nodiscard]] MoveOptions watching(MoveOptions options) {
    if (size_ == 1) return options;
    options.control.threads = 1;
    options.control.progress = [this, caller = std::this_thread::get_id()](double share) {
      if (failed_) throw Abandoned{};
      if (std::this_thread::get_id() == caller) report(share);
    };
    return options;
  }

  /// Calls work(stage) on each thread, with a stage of its own. Throws the first failure.
  void run(Stage& stage, const std::function<void(Stage&)>& work) {
    std::deque<Stage> stages;
    std::vector<std::future<void>> endings;
    std::vector<std::jthread> helpers;
    attempt([&] {
      while (helpers.size() + 1 < size_) {
        Stage* const own = &stages.emplace_back(stage, stage.monitor());
        std::packaged_task<void()> task([&, own] { attempt([&] { work(*own); }); });
        endings.push_back(task.get_future());
        helpers.push_back(detail::start_thread(std::move(task)));
      }
      work(stage);
      for (const std::future<void>& ending : endings) {
        while (ending.wait_for(time_between_reports) == std::future_status::timeout) report(share_);
      }
    });
    helpers.clear();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Abandoned {};
  static constexpr std::chrono::milliseconds time_between_reports{50};

  void report(double share) {
    share_ = share;
    if (control_->progress) control_->progress(share);
  }

  void attempt(const std::function<void()>& work) {
    try {
      work();
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
  }

  const Control* control_;
  std::size_t size_;
  double share_ = 0;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

}  // namespace

CostMatrix matrix(const Grid& grid, std::span<const Place> from, std::span<const Place> to,
                  const MoveOptions& options) {
  Crew crew(options.control, from.size());
  Stage stage(grid, crew.watching(options), static_cast<std::int64_t>(from.size() / crew.size()));
  const Ends starts = checked_ends(stage, from, "start");
  const Ends goals = checked_ends(stage, to, "goal");
  const detail::Reservation held = stage.monitor().hold(
      detail::bytes_of<std::optional<double>>(std::uint64_t{1} * starts.size() * goals.size()));
  CostMatrix costs(starts.size());

  std::atomic<std::size_t> next_row = 0;
  crew.run(stage, [&](Stage& own_stage) {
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
  });
  return costs;
}

}  // namespace labyrinth
