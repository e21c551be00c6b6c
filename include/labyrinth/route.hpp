#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "labyrinth/grid.hpp"
#include "labyrinth/place.hpp"
#include "labyrinth/question.hpp"

namespace labyrinth {

/// The largest allowance of slides, and of jump energy.
inline constexpr int max_budget = 255;

/// What the map's edge does to a slide: a cliff forbids it, a wall stops it.
enum class Edge { cliff, wall };

enum class MoveKind : std::uint8_t { walk, slide, jump };
[[nodiscard]] std::string_view name(MoveKind kind) noexcept;

struct Move {
  MoveKind kind = MoveKind::walk;
  Cell to;
  friend bool operator==(const Move&, const Move&) = default;
};

/// Who moves, and how. Every move costs 1, but a diagonal walk costs the square root of 2.
/// `agent` and `radius` combine with neither each other, slides nor jumps.
struct MoveOptions {
  /// Moves to the last free cell before the next wall.
  int slides = 0;
  /// Wall cells that may be jumped over, in total.
  int jump_energy = 0;
  Edge edge = Edge::cliff;
  /// Allows diagonal walks where both side cells are free.
  bool diagonal = false;
  /// The side of a square mover. Cells in a result are its top-left cell.
  int agent = 1;
  /// The radius of a round mover, in cells. It may touch a wall but not overlap one.
  std::optional<double> radius{};
  Control control{};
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

  /// As labyrinth::route.
  [[nodiscard]] RouteResult route(const Place& from, const Place& to);
  /// The route's cost alone, which saves rebuilding its moves. Empty when unreachable.
  [[nodiscard]] std::optional<double> cost(const Place& from, const Place& to);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace labyrinth
