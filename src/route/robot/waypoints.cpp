// Pulls a route tight. From each waypoint, the next is a far cell of the route that the mover can
// reach in a straight line, at no more cost than the route takes to get there.

#include "route/robot/waypoints.hpp"

#include <cmath>

#include "route/robot/straight_line.hpp"
#include "route/rules/masks.hpp"

namespace labyrinth::detail {
namespace {

class Puller {
 public:
  Puller(Stage& stage, const RouteResult& route) : stage_(&stage), stops_(stage.monitor()) {
    if (const Rules& rules = stage.options().rules; !rules.empty()) {
      unruled_ = unruled_cells(stage.positions(), rules, stage.monitor());
    }
    stops_.reserve(route.moves.size() + 1);
    stops_.push_back({*route.from, 0, 0});
    for (const auto& [kind, to] : route.moves) {
      const Stop last = stops_.back();
      const bool plain =
          kind == MoveKind::walk && open().test(last.at.x, last.at.y) && open().test(to.x, to.y);
      stops_.push_back(plain
                           ? Stop{to, last.run, last.cost + line_cost(stage.tariff(), last.at, to)}
                           : Stop{to, last.run + 1, 0});
    }
  }

  [[nodiscard]] std::vector<Cell> waypoints() {
    Vector<std::size_t> kept(1, 0, stage_->monitor());
    while (kept.back() + 1 < stops_.size()) {
      const std::size_t next = far_stop_from(kept.back());
      while (kept.size() > 1 && can_cut(kept.end()[-2], next)) kept.pop_back();
      kept.push_back(next);
    }
    std::vector<Cell> cells;
    cells.reserve(kept.size());
    for (const std::size_t stop : kept) cells.push_back(stops_[stop].at);
    return cells;
  }

 private:
  struct Stop {
    Cell at;
    /// Stops of one run are joined by plain walks alone.
    std::size_t run;
    /// From the start of its run, measured as a straight line's is.
    double cost;
  };

  [[nodiscard]] const Bitmap& open() const {
    if (unruled_) return *unruled_;
    return free_rows(stage_->options().radius ? stage_->grid() : stage_->positions());
  }

  [[nodiscard]] bool can_cut(std::size_t first, std::size_t last) {
    if (last >= stops_.size() || stops_[first].run != stops_[last].run) return false;
    const Stop& from = stops_[first];
    const Stop& to = stops_[last];
    stage_->monitor().advance(manhattan(from.at, to.at));
    const std::optional<double> radius = stage_->options().radius;
    if (!(radius ? disc_passes(open(), *radius, from.at, to.at)
                 : square_passes(open(), from.at, to.at)))
      return false;
    constexpr double rounding = 1e-12;
    return line_cost(stage_->tariff(), from.at, to.at) <= to.cost - from.cost + rounding * to.cost;
  }

  /// A longer line may do where a shorter one does not, so a failure or two does not end the hunt.
  [[nodiscard]] std::size_t far_stop_from(std::size_t first) {
    constexpr int most_failures = 4;
    const auto further = [](std::size_t moves) { return moves + 1 + moves / 2; };
    std::size_t good = 1;
    for (std::size_t moves = further(good), failures = 0; failures < most_failures;
         moves = further(moves)) {
      const bool cuts = can_cut(first, first + moves);
      failures = cuts ? 0 : failures + 1;
      if (cuts) good = moves;
    }
    if (can_cut(first, stops_.size() - 1)) return stops_.size() - 1;
    for (std::size_t bad = further(good); bad - good > 1;) {
      const std::size_t middle = (good + bad) / 2;
      (can_cut(first, first + middle) ? good : bad) = middle;
    }
    return first + good;
  }

  Stage* stage_;
  Vector<Stop> stops_;
  /// With rules, a straight line keeps off every cell that one touches.
  std::optional<Bitmap> unruled_;
};

}  // namespace

void add_waypoints(Stage& stage, RouteResult& route) {
  route.waypoints = Puller(stage, route).waypoints();
  double length = 0;
  for (std::size_t i = 1; i < route.waypoints.size(); ++i) {
    const Cell from = route.waypoints[i - 1];
    length += std::hypot(route.waypoints[i].x - from.x, route.waypoints[i].y - from.y);
  }
  // Only rounding could make it the longer.
  route.waypoints_length = std::min(length, *route.length);
}

}  // namespace labyrinth::detail
