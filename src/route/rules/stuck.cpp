// Finds every state that play can come to, a room at a time, and which of them lead to a goal. No
// state is skipped for a richer one: the poorer is the likelier to be stuck.

#include "labyrinth/audit.hpp"
#include "route/rules/play.hpp"
#include "route/rules/rooms.hpp"

namespace labyrinth {
namespace detail::game {
namespace {

class Fates {
 public:
  Fates(const Board& board, const NodeSet& goal)
      : board_(board),
        rooms_(board, goal),
        numbers_(board.monitor()),
        states_(256, board.monitor()) {}

  [[nodiscard]] const Components& rooms() const { return rooms_.found(); }

  /// Explores all that can follow the state, if it is new.
  bool is_lost(State state) {
    state.at = rooms_.of(state.at);
    // Where every move is fixed, finding the rooms has already told which lead to a goal.
    if (!board_.has_states()) return !rooms().wins(state.at);
    return !states_.wins(states_.explore(numbers_.number(state), [&](std::uint32_t from, auto add) {
      return rooms_.for_each_next(State(numbers_[from]),
                                  [&](const State& next) { add(numbers_.number(next)); });
    }));
  }

  /// The cells of the lost states among those explored, by x then y.
  [[nodiscard]] std::vector<Cell> lost_cells() const {
    Monitor& monitor = board_.monitor();
    Vector<bool> lost(rooms().count(), false, monitor);
    for (std::uint32_t number = 0; number < numbers_.size(); ++number) {
      if (!states_.wins(states_.of(number))) lost[numbers_[number].at] = true;
    }
    Bitmap columns(board_.grid().height(), board_.grid().width(), monitor);
    for (std::uint32_t room = 0; room < rooms().count(); ++room) {
      if (board_.has_states() ? !lost[room] : rooms().wins(room)) continue;
      for (const Node node : rooms().members(room)) {
        if (board_.nodes().is_hub(node)) continue;
        const Cell cell = board_.nodes().cell(node);
        columns.set(cell.y, cell.x);
      }
    }
    const Reservation held = monitor.hold(bytes_of<Cell>(columns.count()));
    std::vector<Cell> cells;
    cells.reserve(static_cast<std::size_t>(columns.count()));
    for (int x = 0; x < columns.height(); ++x) {
      for (int word = 0; word < columns.words(); ++word) {
        for_each_bit(columns.row(x)[word], [&](int bit) { cells.push_back({x, 64 * word + bit}); });
      }
    }
    return cells;
  }

 private:
  const Board& board_;
  Rooms rooms_;
  StateNumbers numbers_;
  Components states_;
};

RouteResult cheapest_loss(const Board& board, std::span<const Seed> starts, const NodeSet& goal,
                          Fates& fates) {
  double least = 0;
  const auto until_lost = [&](const State& state, double cost) {
    least = cost;
    return fates.is_lost(state) ? Then::stop : Then::go_on;
  };
  Path path;
  if (board.has_states()) {
    const auto is_lost = [&](const State& state) { return fates.is_lost(state); };
    Play play(board, starts, goal, {}, Play::Losing{&fates.rooms(), is_lost});
    play.run(until_lost);
    path = play.path();
  } else {
    Spread<Direction::forwards> spread(board);
    spread.run(starts, [&](Node node, double cost) {
      if (goal.has(node)) return Then::go_round;
      return board.nodes().is_hub(node) ? Then::go_on
                                        : until_lost(board.gates().starting(node), cost);
    });
    path.from = board.nodes().cell(spread.trace(path));
  }
  return result_along(std::move(path), least);
}

}  // namespace
}  // namespace detail::game

StuckResult stuck(const Grid& grid, const Place& from, const Place& to,
                  const MoveOptions& options) {
  using namespace detail::game;
  detail::Stage stage(grid, options);
  const std::optional<Place> start = stage.end(from, "start");
  const std::optional<Place> end = stage.end(to, "goal");
  StuckResult result;
  result.status = Status::unreachable;
  if (!start) return result;

  const Board board(stage);
  const detail::List<Seed> starts = seeds_of(board, *start);
  NodeSet goal(board.nodes(), stage.monitor());
  if (end) {
    for (const Seed& seed : seeds_of(board, *end)) goal.add(seed.node);
  }
  Fates fates(board, goal);
  for (const Seed& seed : starts) {
    if (!fates.is_lost(board.gates().starting(seed.node))) result.status = Status::stuck;
  }
  result.cells = fates.lost_cells();
  if (result.cells.empty()) {
    result.status = Status::safe;
  } else {
    result.way = cheapest_loss(board, starts, goal, fates);
  }
  return result;
}

}  // namespace labyrinth
