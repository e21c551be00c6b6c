// Turns what the planned search finds into a result.

#include "labyrinth/route.hpp"
#include "route/nearest.hpp"
#include "route/plan.hpp"
#include "route/robot/waypoints.hpp"

namespace labyrinth {

class Router::State {
 public:
  State(const Grid& grid, const MoveOptions& options) : grid_(grid), stage_(grid, options) {}

  /// With `in_full` false, only the status and the cost are filled in.
  RouteResult answer(const Place& from, const Place& to, bool in_full) {
    const std::optional<Place> start = stage_.end(from, "start");
    const std::optional<Place> goal = stage_.end(to, "goal");
    RouteResult result;
    if (!start) {
      result.reason = Reason::start_too_tight;
      return result;
    }
    stage_.monitor().restart();
    const std::optional<double> cost = goal ? search(*start, *goal, in_full) : std::nullopt;
    if (cost && in_full) {
      result = detail::result_along(plan_.search->path(), *cost);
      if (stage_.options().smooth) detail::add_waypoints(stage_, result);
    } else if (cost) {
      result.status = Status::found;
      result.cost = cost;
    } else if (in_full) {
      result.reason = goal ? Reason::no_way : Reason::goal_too_tight;
      result.nearest =
          detail::nearest_reached(grid_, reached(*start, goal.has_value()), to, stage_.monitor());
    }
    return result;
  }

  bool prepare() {
    stage_.monitor().restart();
    try {
      prepared_ = with_search([](detail::Search& search) { return search.prepare(); });
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::limit) throw;
    }
    return prepared_;
  }

 private:
  template <class Work>
  std::invoke_result_t<Work, detail::Search&> with_search(Work work) {
    // A search that was interrupted leaves its tables in any state.
    if (std::exchange(searching_, true)) plan_ = {};
    if (!plan_.search) {
      plan_ = detail::plan_routes(stage_);
      if (prepared_) plan_.search->prepare();
    }
    detail::EngineProbe::note(plan_.engine);
    const auto result = work(*plan_.search);
    searching_ = false;
    return result;
  }

  std::optional<double> search(const Place& start, const Place& goal, bool tracing) {
    return with_search([&](detail::Search& engine) { return engine.search(start, goal, tracing); });
  }

  detail::Patches reached(const Place& start, bool just_searched) {
    auto known = just_searched ? plan_.search->reached() : std::nullopt;
    return known ? std::move(*known) : detail::reachable(stage_, start);
  }

  Grid grid_;
  detail::Stage stage_;
  detail::Plan plan_;
  bool searching_ = false;
  bool prepared_ = false;
};

Router::Router(const Grid& grid, const MoveOptions& options)
    : state_(std::make_unique<State>(grid, options)) {}
Router::Router(Router&& other) noexcept = default;
Router& Router::operator=(Router&& other) noexcept = default;
Router::~Router() = default;

bool Router::prepare() { return state_->prepare(); }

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
