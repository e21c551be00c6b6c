// Picks the search that suits the moves, and turns what it finds into a result.

#include "labyrinth/route.hpp"
#include "route/detour_search.hpp"
#include "route/jump_point_search.hpp"
#include "route/label_search.hpp"
#include "route/nearest.hpp"
#include "route/stage.hpp"
#include "route/wave_relay.hpp"

namespace labyrinth {
namespace {

using detail::DetourSearch;
using detail::JumpPointSearch;
using detail::LabelSearch;
using detail::WaveSearch;

RouteResult found_along(detail::Path path, double cost, bool has_abilities) {
  int slides = 0;
  int energy = 0;
  if (has_abilities) {
    Cell at = path.from;
    for (const Move& move : path.moves) {
      if (move.kind == MoveKind::slide) ++slides;
      if (move.kind == MoveKind::jump) energy += detail::manhattan(at, move.to) - 1;
      at = move.to;
    }
  }
  const Cell to = path.moves.empty() ? path.from : path.moves.back().to;
  return {Status::found, cost, path.from, to, std::move(path.moves), slides, energy, std::nullopt};
}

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
    if (cost && in_full) return found_along(path(), *cost, stage_.has_abilities());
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
    wave_.reset();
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
    if (WaveSearch::suits(grid, options)) {
      // Moves always come from a split wave, so that they do not depend on the threads.
      if (wave_ && tracing && !wave_->split()) drop_tables();
      if (!wave_)
        wave_.emplace(grid, options, stage_.monitor(), tracing || stage_.monitor().threads() > 1);
      return wave_->search(start, goal, tracing);
    }
    if (!labels_) labels_.emplace(grid, options, stage_.monitor());
    return exact(labels_->search(start, goal));
  }

  [[nodiscard]] detail::Path path() const {
    if (detours_) return detours_->path();
    if (jump_points_) return jump_points_->path();
    return wave_ ? wave_->path() : labels_->path();
  }

  std::vector<detail::Patch> reached(const Place& start, bool just_searched) {
    if (just_searched && detours_) return detours_->reached();
    if (just_searched && wave_) return wave_->reached();
    return stage_.reachable(start);
  }

  Grid grid_;
  detail::Stage stage_;
  bool searching_ = false;
  // The options decide which one of these is ever made.
  std::optional<DetourSearch> detours_;
  std::optional<JumpPointSearch> jump_points_;
  std::optional<detail::WaveRelay> wave_;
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
