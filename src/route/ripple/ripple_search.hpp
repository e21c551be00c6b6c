#pragma once

// Four-way moves with a few slides and jumps, one cell at a time: breadth-first search in which a
// cell holds one bit for each pair of budgets. A route spreads from both ends until they meet.
//
// From the start, bit (slides, energy) says that the cell is reached with no more than that. From
// the goal, it says that the goal is reached by a mover that stands there having used that much.

#include <cstdint>
#include <optional>

#include "route/abilities.hpp"
#include "route/parts/cell_table.hpp"

namespace labyrinth::detail {

class RippleSearch {
 public:
  /// The most pairs of budgets, counting from (0, 0).
  static constexpr int most_states = 16;
  enum Side { from_start, from_goal };

  RippleSearch(const Grid& grid, const MoveOptions& options, Monitor& monitor);

  /// False if it gives up, once it has spread from `most_cells`. `tracing` keeps what path() needs,
  /// and prefers the route that uses the fewest slides, and then the least energy.
  bool search(const Place& from, const Place& to, bool tracing, std::int64_t most_cells);
  /// Of the route that search() last found, if it found one.
  [[nodiscard]] std::optional<std::int64_t> cost() const;
  [[nodiscard]] Path path() const;

  /// Writes the cost under each allowance.
  void fill_budgets(const Place& from, const Place& to, Budgets& budgets);
  /// Writes the cost of each cell that can be reached. The field must hold infinity everywhere.
  void fill_field(const Place& from, std::span<double> field);

 private:
  /// Bit slides * (jump_energy + 1) + energy.
  using States = std::uint32_t;

  /// Not an integer type, whose stores the compiler must assume may change the size of a list.
  enum class Seen : Word {};
  struct Arrival {
    Cell cell;
    std::uint16_t states;
    /// Those worth taking: not the slides that the cell before had on offer too.
    std::uint16_t exits;
  };
  /// A slide or a jump that reached something new, as its side made it.
  struct Flight {
    Flight() = default;
    Flight(Cell start, Cell end, MoveKind how, int levels, std::uint16_t arriving = 0)
        : to(end),
          travel(2 * (end.x - start.x + end.y - start.y) + (end.y != start.y ? 1 : 0)),
          states(arriving),
          shift(static_cast<std::uint8_t>(levels)),
          kind(how) {}

    [[nodiscard]] Cell from() const {
      return (travel & 1) != 0 ? Cell{to.x, to.y - (travel >> 1)}
                               : Cell{to.x - (travel >> 1), to.y};
    }

    Cell to;
    /// Twice its signed length, plus 1 along a column. A long route keeps millions of these.
    std::int32_t travel;
    std::uint16_t states;
    /// How far it moved their bits.
    std::uint8_t shift;
    MoveKind kind;
  };
  /// A move from a cell. On a long route each pair of budgets arrives at a time of its own, so the
  /// start's side keeps the moves from the cells that it has lately left.
  struct Exit {
    Cell to;
    /// Of that cell in `seen_`.
    std::uint32_t index;
    /// The states that can make the move, and how far it shifts them.
    std::uint16_t able;
    std::uint8_t shift;
    /// The exits worth taking next.
    std::uint8_t onward;
  };
  struct Listed {
    Cell cell;
    /// While that batch lasts, no other cell may take its place.
    std::int64_t last_batch;
    /// The exits that it has.
    std::uint8_t open;
  };
  struct Batch;
  struct Meeting {
    Cell cell;
    /// By side.
    std::array<int, 2> state;
    /// What the whole route uses, as a state.
    int used;
  };
  template <Side side>
  class Step;

  [[nodiscard]] States all_states() const { return (1U << state_count_) - 1; }
  void begin(const Place& from, const Place& to, bool tracing);
  template <Side side>
  void spread();
  void spread_by_exits();
  void list_exits(Cell cell, std::size_t place);
  /// Returns the arrivals that must wait for another batch.
  std::span<const Arrival> gather_exits(std::span<const Arrival> arrivals, Batch& batch);
  void take_exits(Batch& batch);
  void meet(Cell cell, States reached, States awaited);
  [[nodiscard]] bool costs(Side side, Cell cell, int state, std::int64_t time) const;
  /// Writes the moves from the end of one side to the meeting, traced first by `back` if that is
  /// given. Returns the cell from which they set out.
  Cell trace_half(Side side, std::optional<Heading> back, std::span<Move> moves) const;

  Grid grid_;
  const Bitmap* free_;
  Monitor* monitor_;
  Abilities abilities_;
  int energy_;
  int state_count_;
  /// By the walls of a jump, the states that have the energy left for it.
  std::array<States, most_states> able_to_jump_{};

  /// Four sets of 16 bits: the states seen by each side, and those first seen at a time that is 1,
  /// and 2, modulo 3. Until the sides meet, no state is seen by both.
  CellTable<Seen> seen_;
  std::array<List<Arrival>, 2> fronts_;
  List<Arrival> next_;
  Buffer<Listed> listed_;
  /// Eight for each of those.
  Buffer<Exit> exits_;
  std::int64_t batches_ = 0;
  std::array<std::int64_t, 2> times_{};
  bool tracing_ = false;
  std::array<List<Flight>, 2> flights_;
  std::optional<Meeting> meeting_;
};

}  // namespace labyrinth::detail
