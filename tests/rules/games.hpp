#pragma once

// Games made from a stream of choices, and every question about one beside its naive twin.

#include <functional>
#include <set>
#include <string>

#include "labyrinth/labyrinth.hpp"
#include "rules/naive_rules.hpp"

namespace labyrinth::test {

struct Game {
  Grid grid;
  MoveOptions options;
  std::vector<Cell> from;
  std::vector<Cell> to;
};

/// Returns a number from 0 to one less than its argument.
using Chooser = std::function<int(int)>;

inline Mask mask_where(const Grid& grid, const std::function<bool(Cell)>& is_member) {
  std::vector<std::uint8_t> members;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) members.push_back(is_member({x, y}) ? 1 : 0);
  }
  return {grid.width(), grid.height(), members};
}

/// Each rule is there about half the time. They overlap each other, and walls.
inline Rules choose_rules(const Grid& grid, const Chooser& below) {
  const auto scattered = [&](int percent) {
    return mask_where(grid, [&](Cell) { return below(100) >= 100 - percent; });
  };
  const auto few = [&] {
    std::set<Cell> cells;
    for (int count = 1 + below(4) / 3; count > 0; --count) {
      const Cell cell{below(grid.width()), below(grid.height())};
      cells.insert(cell);
      if (below(4) == 3) cells.insert({cell.x + below(2), cell.y + below(2)});
    }
    return mask_where(grid, [&](Cell cell) { return cells.contains(cell); });
  };
  const auto flip = [&] { return below(2) == 1; };
  const auto some = [&](int most) { return flip() ? 1 + below(most) : 0; };
  const auto one_way = [&] { return OneWay{scattered(10), {flip(), flip(), flip(), flip()}}; };
  Rules rules;
  if (flip()) rules.ice = scattered(10 + 30 * below(4));
  if (below(3) == 1) rules.holes = scattered(4);
  for (int i = some(2); i > 0; --i) rules.exit_to.push_back(one_way());
  for (int i = some(1); i > 0; --i) rules.enter_from.push_back(one_way());
  if (below(3) == 1) rules.fences = {scattered(6), scattered(6)};
  for (int i = some(3); i > 0; --i)
    rules.doors.push_back({below(6) == 1 ? scattered(20) : few(), few()});
  for (int i = some(3); i > 0; --i) rules.locks.push_back(few());
  for (int i = rules.locks.empty() ? below(8) / 7 : below(4); i > 0; --i) {
    rules.lock_keys.push_back(few());
  }
  rules.keys = below(4) / 3;
  for (int i = some(2); i > 0; --i) rules.links.push_back({few(), few()});
  return rules;
}

/// Empty for a grid with no free cell.
inline std::optional<Game> choose_game(const Grid& grid, const Chooser& below) {
  Game game{grid, {}, {}, {}};
  MoveOptions& options = game.options;
  options.rules = choose_rules(grid, below);
  if (below(3) == 1) {
    options.slides = below(3);
    options.jump_energy = below(3);
    options.edge = below(2) == 0 ? Edge::cliff : Edge::wall;
  }
  options.diagonal = below(4) == 1;
  options.corners = std::array{Corners::avoid, Corners::cut, Corners::squeeze}[below(3)];
  if (below(4) == 1) {
    std::vector<double> costs(static_cast<std::size_t>(grid.width()) * grid.height());
    for (double& cost : costs) cost = below(30) == 1 ? -1 : 0.25 * (1 + below(20));
    options.costs = Costs(grid.width(), grid.height(), costs);
    options.cost_rule = below(2) == 0 ? CostRule::enter : CostRule::mean;
  }
  std::vector<Cell> free;
  for (int i = 0; i < grid.width() * grid.height(); ++i) {
    const Cell cell{i % grid.width(), i / grid.width()};
    if (grid.is_free(cell) && std::isfinite(options.costs.at(cell))) free.push_back(cell);
  }
  if (free.empty()) return std::nullopt;
  for (std::vector<Cell>* end : {&game.from, &game.to}) {
    for (int i = 1 + below(5) / 4; i > 0; --i)
      end->push_back(free[below(static_cast<int>(free.size()))]);
  }
  return game;
}

/// Asks each question of one game. A method returns what is wrong, or nothing.
class Referee {
 public:
  explicit Referee(const Game& game)
      : game_(game), rules_(game.grid, game.options), play_(rules_, game.from, game.to) {
    for (const Cell cell : game.from) from_.add(cell);
    for (const Cell cell : game.to) to_.add(cell);
  }

  [[nodiscard]] std::string fault() const {
    for (const auto check : {&Referee::in_route, &Referee::in_budgets, &Referee::in_field,
                             &Referee::in_flow, &Referee::in_stuck}) {
      if (std::string found = (this->*check)(); !found.empty()) return found;
    }
    return {};
  }

 private:
  using Known = NaivePlay::Known;

  static bool same(std::optional<double> cost, double naive) {
    if (!cost || std::isinf(*cost)) return std::isinf(naive);
    return std::abs(*cost - naive) <= 1e-9 * *cost;
  }

  [[nodiscard]] bool is_goal(Cell cell) const { return std::ranges::count(game_.to, cell) > 0; }

  [[nodiscard]] double best(int slides, int energy) const {
    return play_.least([&](const NaiveState& state, const Known&) {
      return is_goal(state.at) && state.slides_used <= slides && state.energy_used <= energy;
    });
  }

  [[nodiscard]] std::string in_route() const {
    const double least = best(max_budget, max_budget);
    Router router(game_.grid, game_.options);
    static_cast<void>(router.cost(to_, from_));
    const RouteResult result = router.route(from_, to_);
    if (!same(result.cost, least) || !same(router.cost(from_, to_), least)) return "route's cost";
    if (!result.cost) {
      const double cost = play_.least(
          [&](const NaiveState& state, const Known&) { return state.at == result.nearest; });
      return std::isinf(cost) ? "route's nearest cell" : "";
    }
    std::string fault;
    const NaiveState last = rules_.replay(result, fault);
    if (std::ranges::count(game_.from, *result.from) == 0 || !is_goal(last.at))
      return "route's ends";
    return fault.empty() ? fault : "route has " + fault;
  }

  [[nodiscard]] std::string in_budgets() const {
    const Budgets table = budgets(game_.grid, from_, to_, game_.options);
    for (int slides = 0; slides <= game_.options.slides; ++slides) {
      for (int energy = 0; energy <= game_.options.jump_energy; ++energy) {
        if (!same(table[slides][energy], best(slides, energy))) return "budgets";
      }
    }
    return {};
  }

  [[nodiscard]] std::string in_field() const {
    const int width = game_.grid.width();
    const std::vector<double> field = distance(game_.grid, from_, game_.options).field;
    std::vector<double> naive(field.size(), std::numeric_limits<double>::infinity());
    const NaivePlay endless(rules_, game_.from, {});
    for (const auto& [state, known] : endless.states()) {
      double& cost = naive[state.at.y * width + state.at.x];
      cost = std::min(cost, known.cost);
    }
    if (!std::ranges::equal(field, naive, same)) return "distance";
    const ReachResult reached = reach(game_.grid, from_, {to_}, {.moves = game_.options});
    return same(reached.targets[0].cost, best(max_budget, max_budget)) ? "" : "reach";
  }

  /// Costs are right if each is the least that one move and the cost after it come to.
  [[nodiscard]] std::string in_flow() const {
    const MoveOptions& options = game_.options;
    if (options.slides + options.jump_energy > 0 || !options.rules.doors.empty() ||
        !options.rules.locks.empty()) {
      return {};
    }
    const int width = game_.grid.width();
    const DistanceResult result = distance_to(game_.grid, to_, options);
    for (int i = 0; i < std::ssize(result.field); ++i) {
      const Cell cell{i % width, i / width};
      if (!game_.grid.is_free(cell) || std::isinf(options.costs.at(cell))) continue;
      double least = is_goal(cell) ? 0 : std::numeric_limits<double>::infinity();
      double by_flow = least;
      for (const NaiveTurn& turn : rules_.turns(rules_.start(cell))) {
        const Cell to = turn.next.at;
        const double cost = turn.cost + result.field[to.y * width + to.x];
        const int walks = turn.kind == MoveKind::link ? 0 : 1;
        least = std::min(least, cost);
        if (result.flow[i].dx == std::clamp(to.x - cell.x, -walks, walks) &&
            result.flow[i].dy == std::clamp(to.y - cell.y, -walks, walks)) {
          by_flow = std::min(by_flow, cost);
        }
      }
      if (!same(result.field[i], least) || !same(result.field[i], by_flow)) return "flow";
    }
    return {};
  }

  [[nodiscard]] std::string in_stuck() const {
    std::set<Cell> cells;
    for (const auto& [state, known] : play_.states()) {
      if (!known.wins) cells.insert(state.at);
    }
    Status status = cells.empty() ? Status::safe : Status::stuck;
    if (std::isinf(best(max_budget, max_budget))) status = Status::unreachable;
    const StuckResult result = stuck(game_.grid, from_, to_, game_.options);
    if (result.status != status) return "stuck's status";
    if (!std::ranges::equal(result.cells, cells)) return "stuck's cells";
    const double least =
        play_.least([](const NaiveState&, const Known& known) { return !known.wins; });
    if (!same(result.way.cost, least)) return "stuck's cost";
    if (cells.empty()) return {};
    std::string fault;
    const auto last = play_.states().find(rules_.replay(result.way, fault));
    if (!fault.empty()) return "the way to get stuck has " + fault;
    if (std::ranges::count(game_.from, *result.way.from) == 0) return "stuck's start";
    return last == play_.states().end() || last->second.wins ? "a way that is not stuck" : "";
  }

  const Game& game_;
  NaiveRules rules_;
  NaivePlay play_;
  Place from_;
  Place to_;
};

}  // namespace labyrinth::test
