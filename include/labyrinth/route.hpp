#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "labyrinth/costs.hpp"
#include "labyrinth/grid.hpp"
#include "labyrinth/place.hpp"
#include "labyrinth/question.hpp"
#include "labyrinth/rules.hpp"

namespace labyrinth {

/// The largest allowance of slides, and of jump energy.
inline constexpr int max_budget = 255;

/// What the map's edge does to a slide: a cliff forbids it, a wall stops it.
enum class Edge { cliff, wall };

/// Whose cost a walk pays: the cell that it enters, or the mean of both cells.
enum class CostRule { enter, mean };

/// A diagonal walk needs both of its side cells free, one of them, or none.
enum class Corners { avoid, cut, squeeze };

/// Why there is no route: the mover fits nowhere at one end, or nothing joins the two.
enum class Reason { start_too_tight, goal_too_tight, no_way };
[[nodiscard]] std::string_view name(Reason reason) noexcept;

enum class MoveKind : std::uint8_t { walk, slide, jump, glide, link };
[[nodiscard]] std::string_view name(MoveKind kind) noexcept;

struct Move {
  MoveKind kind = MoveKind::walk;
  Cell to;
  friend bool operator==(const Move&, const Move&) = default;
};

/// Something that happens on a route, and how many moves have been made by then.
struct Event {
  Cell at;
  std::size_t after_moves = 0;
  friend bool operator==(const Event&, const Event&) = default;
};

/// Who moves, and how. A walk costs its length, 1 or the square root of 2, times its cell's cost.
/// Every other move costs 1.
/// `agent` and `radius` combine with neither each other, slides nor jumps.
struct MoveOptions {
  /// Moves to the last free cell before the next wall.
  int slides = 0;
  /// Wall cells that may be jumped over, in total.
  int jump_energy = 0;
  Edge edge = Edge::cliff;
  /// Allows diagonal walks, as far as `corners` does.
  bool diagonal = false;
  /// The width of a rectangular mover. Cells in a result are its top-left cell.
  int agent = 1;
  /// The radius of a round mover, in cells. It may touch a wall but not overlap one.
  std::optional<double> radius{};
  Control control{};
  /// A wide mover pays for the cell by which it is reported.
  Costs costs{};
  CostRule cost_rule = CostRule::enter;
  Corners corners = Corners::avoid;
  /// The mover's height; 0 makes it a square.
  int agent_height = 0;
  /// Makes cells up to five times as costly within this many cells of a wall or the edge.
  double keep_away = 0;
  /// Asks for a route's waypoints.
  bool smooth = false;
  Rules rules{};
};

struct RouteResult {
  Status status = Status::unreachable;
  std::optional<double> cost;
  /// The cells at which the route starts and ends.
  std::optional<Cell> from;
  std::optional<Cell> to;
  std::vector<Move> moves;
  std::optional<int> slides_used;
  std::optional<int> energy_used;
  /// When unreachable: the reachable cell nearest the goal, if the mover can stand at the start.
  std::optional<Cell> nearest;
  /// Along the moves, in cells.
  std::optional<double> length{};
  std::optional<Reason> reason{};
  /// With `smooth`: a few cells from the start to the goal. Each leg is a move of the route or a
  /// straight line on which the mover touches no wall, and together they cost no more.
  std::vector<Cell> waypoints{};
  std::optional<double> waypoints_length{};
  std::vector<Event> keys_taken{};
  std::vector<Event> locks_opened{};
};

/// The cheapest way from any cell of `from` to any cell of `to`.
/// Time: linear in the cells explored, for each pair of budgets that gains something.
[[nodiscard]] RouteResult route(const Grid& grid, const Place& from, const Place& to,
                                const MoveOptions& options = {});

/// The cost under every allowance up to the options', indexed [slides][energy].
using Budgets = std::vector<std::vector<std::optional<double>>>;
[[nodiscard]] Budgets budgets(const Grid& grid, const Place& from, const Place& to,
                              const MoveOptions& options);

/// Answers many routes on one grid. It keeps its tables and scratch memory, so each route costs
/// in proportion to the area that it explores. Use one router for each thread.
class Router {
 public:
  explicit Router(const Grid& grid, const MoveOptions& options = {});
  Router(Router&& other) noexcept;
  Router& operator=(Router&& other) noexcept;
  Router(const Router&) = delete;
  Router& operator=(const Router&) = delete;
  ~Router();

  /// Builds an index that makes later routes quicker, and says whether there is one. Only plain
  /// walks with diagonals have one. It gives up rather than take longer than about 5,000 routes, or
  /// pass the memory limit. Costs stay the same, but a route may become another as cheap.
  bool prepare();

  /// As labyrinth::route.
  [[nodiscard]] RouteResult route(const Place& from, const Place& to);
  /// The route's cost alone, which saves rebuilding its moves. Empty when unreachable.
  [[nodiscard]] std::optional<double> cost(const Place& from, const Place& to);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace labyrinth
