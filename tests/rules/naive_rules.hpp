#pragma once

// The rules as the manual words them, a step at a time, and a search that lists every state.

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <optional>
#include <queue>
#include <string>
#include <vector>

#include "labyrinth/route.hpp"

namespace labyrinth::test {

struct NaiveState {
  Cell at;
  /// A bit for each open door, each key taken and each open lock.
  std::uint64_t doors = 0;
  std::uint64_t keys = 0;
  std::uint64_t locks = 0;
  int keys_held = 0;
  int slides_used = 0;
  int energy_used = 0;
  friend auto operator<=>(const NaiveState&, const NaiveState&) = default;
};

struct NaiveTurn {
  MoveKind kind;
  NaiveState next;
  double cost;
};

class NaiveRules {
 public:
  NaiveRules(const Grid& grid, const MoveOptions& options)
      : grid_(grid), options_(options), rules_(options.rules) {}

  [[nodiscard]] NaiveState start(Cell cell) const {
    return reached({.at = cell, .keys_held = rules_.keys}, cell);
  }

  [[nodiscard]] std::vector<NaiveTurn> turns(const NaiveState& state) const {
    std::vector<NaiveTurn> turns;
    const auto add = [&](const std::optional<NaiveTurn>& turn) {
      if (turn) turns.push_back(*turn);
    };
    for (const Cell way : {Cell{0, -1}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}}) {
      add(walk(state, way));
      add(slide(state, way));
      add(jump(state, way));
    }
    for (const Cell way : {Cell{1, 1}, Cell{1, -1}, Cell{-1, 1}, Cell{-1, -1}}) {
      add(diagonal(state, way));
    }
    for (const Link& link : rules_.links) {
      for (int i = 0; link.from.contains(state.at) && i < grid_.width() * grid_.height(); ++i) {
        const Cell to{i % grid_.width(), i / grid_.width()};
        if (link.to.contains(to) && is_free(to) && !is_shut(to, state) && !is_hole(to)) {
          turns.push_back({MoveKind::link, reached(state, to), 1});
        }
      }
    }
    return turns;
  }

  /// Replays a route move by move. Returns its last state, or sets `fault`.
  NaiveState replay(const RouteResult& route, std::string& fault) const {
    NaiveState state = start(*route.from);
    std::vector<Event> keys;
    std::vector<Event> locks;
    if (state.doors != 0 || state.keys != 0) keys.push_back({state.at, 0});
    double cost = 0;
    for (std::size_t made = 1; made <= route.moves.size(); ++made) {
      const Move move = route.moves[made - 1];
      const std::vector<NaiveTurn> allowed = turns(state);
      const auto turn = std::ranges::find_if(allowed, [&](const NaiveTurn& one) {
        return one.kind == move.kind && one.next.at == move.to;
      });
      if (turn == allowed.end()) {
        fault = "an illegal move";
        return state;
      }
      if (turn->next.doors != state.doors || turn->next.keys != state.keys) {
        keys.push_back({move.to, made});
      }
      if (turn->next.locks != state.locks) {
        const Cell way{std::clamp(move.to.x - state.at.x, -1, 1),
                       std::clamp(move.to.y - state.at.y, -1, 1)};
        locks.push_back({ahead(state.at, way), made});
      }
      cost += turn->cost;
      state = turn->next;
    }
    if (state.at != route.to) fault = "the wrong end";
    if (std::abs(cost - *route.cost) > 1e-9 * cost) fault = "moves of another cost";
    if (state.slides_used != route.slides_used || state.energy_used != route.energy_used) {
      fault = "the wrong spending";
    }
    if (keys != route.keys_taken || locks != route.locks_opened) fault = "the wrong keys or locks";
    return state;
  }

 private:
  static Cell ahead(Cell cell, Cell way) { return {cell.x + way.x, cell.y + way.y}; }
  static std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << index; }
  static bool has_side(const Sides& sides, Cell way) {
    if (way.x != 0) return way.x > 0 ? sides.east : sides.west;
    return way.y > 0 ? sides.south : sides.north;
  }

  [[nodiscard]] bool on_map(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < grid_.width() && cell.y < grid_.height();
  }
  [[nodiscard]] bool is_free(Cell cell) const {
    return grid_.is_free(cell) && std::isfinite(options_.costs.at(cell));
  }
  [[nodiscard]] bool is_hole(Cell cell) const { return rules_.holes.contains(cell); }

  [[nodiscard]] bool is_shut(Cell cell, const NaiveState& state) const {
    for (std::size_t i = 0; i < rules_.doors.size(); ++i) {
      if (rules_.doors[i].cells.contains(cell) && (state.doors & bit(i)) == 0) return true;
    }
    for (std::size_t i = 0; i < rules_.locks.size(); ++i) {
      if (rules_.locks[i].contains(cell) && (state.locks & bit(i)) == 0) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_fenced(Cell cell, Cell way) const {
    const Mask& fences = way.x != 0 ? rules_.fences.east : rules_.fences.south;
    return fences.contains(std::min(cell, ahead(cell, way)));
  }

  [[nodiscard]] bool may_step(Cell cell, Cell way, const NaiveState& state) const {
    const Cell next = ahead(cell, way);
    const auto forbids = [](Cell where, Cell side) {
      return [=](const OneWay& one) {
        return one.cells.contains(where) && !has_side(one.sides, side);
      };
    };
    return is_free(next) && !is_shut(next, state) && !is_fenced(cell, way) &&
           std::ranges::none_of(rules_.exit_to, forbids(cell, way)) &&
           std::ranges::none_of(rules_.enter_from, forbids(next, {-way.x, -way.y}));
  }

  [[nodiscard]] NaiveState reached(NaiveState state, Cell cell) const {
    state.at = cell;
    for (std::size_t i = 0; i < rules_.doors.size(); ++i) {
      if (rules_.doors[i].keys.contains(cell)) state.doors |= bit(i);
    }
    for (std::size_t i = 0; i < rules_.lock_keys.size(); ++i) {
      if (!rules_.lock_keys[i].contains(cell) || (state.keys & bit(i)) != 0) continue;
      state.keys |= bit(i);
      ++state.keys_held;
    }
    return state;
  }

  [[nodiscard]] double price(Cell from, Cell to) const {
    const Costs& costs = options_.costs;
    return options_.cost_rule == CostRule::mean ? (costs.at(from) + costs.at(to)) / 2
                                                : costs.at(to);
  }

  [[nodiscard]] std::optional<NaiveTurn> walk(NaiveState state, Cell way) const {
    const Cell first = ahead(state.at, way);
    for (std::size_t i = 0; i < rules_.locks.size(); ++i) {
      if (!rules_.locks[i].contains(first) || (state.locks & bit(i)) != 0) continue;
      if (state.keys_held-- == 0) return std::nullopt;
      state.locks |= bit(i);
    }
    if (!may_step(state.at, way, state) || is_hole(first)) return std::nullopt;
    Cell cell = first;
    while (rules_.ice.contains(cell) && may_step(cell, way, state)) {
      cell = ahead(cell, way);
      if (is_hole(cell)) return std::nullopt;
    }
    if (cell != first) return NaiveTurn{MoveKind::glide, reached(state, cell), 1};
    return NaiveTurn{MoveKind::walk, reached(state, cell), price(state.at, cell)};
  }

  [[nodiscard]] std::optional<NaiveTurn> slide(NaiveState state, Cell way) const {
    if (++state.slides_used > options_.slides) return std::nullopt;
    Cell cell = state.at;
    while (may_step(cell, way, state)) {
      cell = ahead(cell, way);
      if (is_hole(cell)) return std::nullopt;
    }
    if (cell == state.at || (!on_map(ahead(cell, way)) && options_.edge == Edge::cliff)) {
      return std::nullopt;
    }
    return NaiveTurn{MoveKind::slide, reached(state, cell), 1};
  }

  [[nodiscard]] std::optional<NaiveTurn> jump(NaiveState state, Cell way) const {
    Cell cell = ahead(state.at, way);
    if (is_free(cell)) return std::nullopt;
    for (; on_map(cell) && !is_free(cell); cell = ahead(cell, way)) ++state.energy_used;
    if (!on_map(cell) || state.energy_used > options_.jump_energy || is_shut(cell, state) ||
        is_hole(cell)) {
      return std::nullopt;
    }
    return NaiveTurn{MoveKind::jump, reached(state, cell), 1};
  }

  [[nodiscard]] bool is_ruled(Cell cell) const {
    const auto holds = [&](const Mask& mask) { return mask.contains(cell); };
    const auto limits = [&](const OneWay& one) { return holds(one.cells); };
    const auto fenced = [&](Cell way) { return is_fenced(cell, way); };
    using std::ranges::any_of;
    return is_free(cell) &&
           (holds(rules_.ice) || holds(rules_.holes) || any_of(rules_.exit_to, limits) ||
            any_of(rules_.enter_from, limits) || any_of(rules_.locks, holds) ||
            any_of(rules_.lock_keys, holds) ||
            any_of(rules_.doors, [&](const Door& d) { return holds(d.cells) || holds(d.keys); }) ||
            any_of(rules_.links, [&](const Link& l) { return holds(l.from) || holds(l.to); }) ||
            fenced({1, 0}) || fenced({-1, 0}) || fenced({0, 1}) || fenced({0, -1}));
  }

  [[nodiscard]] std::optional<NaiveTurn> diagonal(const NaiveState& state, Cell way) const {
    const Cell to = ahead(state.at, way);
    if (!options_.diagonal || !is_free(to)) return std::nullopt;
    const Cell beside{to.x, state.at.y};
    const Cell below{state.at.x, to.y};
    const int free_sides = int{is_free(beside)} + int{is_free(below)};
    if ((options_.corners == Corners::avoid && free_sides < 2) ||
        (options_.corners == Corners::cut && free_sides < 1) || is_ruled(state.at) ||
        is_ruled(to) || is_ruled(beside) || is_ruled(below)) {
      return std::nullopt;
    }
    return NaiveTurn{MoveKind::walk, reached(state, to), std::numbers::sqrt2 * price(state.at, to)};
  }

  Grid grid_;
  MoveOptions options_;
  Rules rules_;
};

/// Every state that play from `from` can come to. It ends at `to`, which may be empty.
class NaivePlay {
 public:
  struct Known {
    double cost = std::numeric_limits<double>::infinity();
    bool wins = false;
    std::vector<NaiveState> before;
  };

  NaivePlay(const NaiveRules& rules, const std::vector<Cell>& from, const std::vector<Cell>& to) {
    using Queued = std::pair<double, NaiveState>;
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue;
    const auto offer = [&](const NaiveState& state, double cost) {
      if (cost < states_[state].cost) queue.emplace(states_[state].cost = cost, state);
    };
    for (const Cell cell : from) offer(rules.start(cell), 0);
    std::vector<NaiveState> winning;
    while (!queue.empty()) {
      const auto [cost, state] = queue.top();
      queue.pop();
      if (cost > states_[state].cost) continue;
      if (std::ranges::count(to, state.at) > 0) {
        winning.push_back(state);
        continue;
      }
      for (const NaiveTurn& turn : rules.turns(state)) {
        offer(turn.next, cost + turn.cost);
        states_[turn.next].before.push_back(state);
      }
    }
    while (!winning.empty()) {
      Known& known = states_[winning.back()];
      winning.pop_back();
      if (!std::exchange(known.wins, true)) {
        winning.insert(winning.end(), known.before.begin(), known.before.end());
      }
    }
  }

  [[nodiscard]] const std::map<NaiveState, Known>& states() const { return states_; }

  /// The least cost of a state for which wanted(state, known) holds; infinity for none.
  template <class Wanted>
  [[nodiscard]] double least(Wanted wanted) const {
    double cost = std::numeric_limits<double>::infinity();
    for (const auto& [state, known] : states_) {
      if (wanted(state, known)) cost = std::min(cost, known.cost);
    }
    return cost;
  }

 private:
  std::map<NaiveState, Known> states_;
};

}  // namespace labyrinth::test
