// Picks the search that suits the moves, and turns what it finds into a result.

#include "labyrinth/route.hpp"
#include "route/ability_router.hpp"
#include "route/diagonal/jump_point_search.hpp"
#include "route/general/label_search.hpp"
#include "route/nearest.hpp"
#include "route/stage.hpp"
#include "route/walk/detour_search.hpp"

namespace labyrinth {
namespace {

using detail::DetourSearch;
using detail::JumpPointSearch;
using detail::LabelSearch;
using detail::WaveSearch;

}  // namespace

class Router::State {
 public:
  State(const Grid& grid, const MoveOptions& options) : grid_(grid), stage_(grid, options) {}

  /// With `in_full` false, only the status and the cost are filled in.
  RouteResult answer(const Place& from, const Place& to, bool in_full) {
    const std::optional<Place> start = stage_.end(from, "start");
    const std::optional<Place> goal = stage_.end(to, "goal");
    if (!start) return {};
    stage_.monitor().restart();
    // A search that was interrupted leaves its tables in any state.
    if (std::exchange(searching_, true)) drop_tables();
    const std::optional<double> cost = goal ? search(*start, *goal, in_full) : std::nullopt;
    searching_ = false;
    if (cost && in_full) return detail::result_along(path(), *cost);
    RouteResult result;
    if (cost) {
      result.status = Status::found;
      result.cost = cost;
    } else if (in_full) {
      result.nearest = detail::nearest_reached(grid_, reached(*start, goal.has_value()), to);
    }
    return result;
  }

 private:
  void drop_tables() {
    detours_.reset();
    jump_points_.reset();
    abilities_.reset();
    labels_.reset();
    stage_.monitor().release_all();
  }

  std::optional<double> search(const Place& start, const Place& goal, bool tracing) {
    const Grid& grid = stage_.positions();
    const MoveOptions& options = stage_.options();
    const auto exact = [](std::optional<detail::Cost> cost) {
      return cost ? std::optional(detail::to_double(*cost)) : std::nullopt;
    };
    if (!stage_.has_abilities() && !options.diagonal) {
      if (!detours_) detours_.emplace(grid, stage_.monitor());
      return detours_->search(start, goal);
    }
    if (!stage_.has_abilities()) {
      if (!jump_points_) jump_points_.emplace(grid, stage_.monitor());
      return exact(jump_points_->search(start, goal));
    }
    if (WaveSearch::suits(grid, options, WaveSearch::most_sheets_for_route)) {
      if (!abilities_) abilities_.emplace(grid, options, stage_.monitor());
      return abilities_->search(start, goal, tracing);
    }
    if (!labels_) labels_.emplace(grid, options, stage_.monitor());
    return exact(labels_->search(start, goal));
  }

  [[nodiscard]] detail::Path path() const {
    if (detours_) return detours_->path();
    if (jump_points_) return jump_points_->path();
    return abilities_ ? abilities_->path() : labels_->path();
  }

  std::vector<detail::Patch> reached(const Place& start, bool just_searched) {
    if (just_searched && detours_) return detours_->reached();
    if (just_searched && abilities_) return abilities_->reached();
    return stage_.reachable(start);
  }

  Grid grid_;
  detail::Stage stage_;
  bool searching_ = false;
  // The options decide which one of these is ever made.
  std::optional<DetourSearch> detours_;
  std::optional<JumpPointSearch> jump_points_;
  std::optional<detail::AbilityRouter> abilities_;
  std::optional<LabelSearch> labels_;
};

Router::Router(const Grid& grid, const MoveOptions& options)
    : state_(std::make_unique<State>(grid, options)) {}
Router::Router(Router&& other) noexcept = default;
Router& Router::operator=(Router&& other) noexcept = default;
Router::~Router() = default;

RouteResult Router::route(const Place& from, const Place& to) {
  return state_->answer(from, to, true);
}

std::optional<double> Router::cost(const Place& from, const Place& to) {
  return state_->answer(from, to, false).cost;
}

RouteResult route(const Grid& grid, const Place& from, const Place& to,
                  const MoveOptions& options) {
  return Router(grid, options).route(from, to);
}

}  // namespace labyrinth
