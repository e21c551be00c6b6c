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
    /// 1 for across and 2 for down, unless the cell before had the same slides on offer.
    std::uint16_t axes;
  };
  /// A slide or a jump that reached something new, as its side made it.
  struct Flight {
    Cell from;
    Cell to;
    std::int64_t time;
    std::uint16_t states;
    /// How far it moved their bits.
    std::uint8_t shift;
    MoveKind kind;
  };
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
  void meet(Cell cell, States reached, States awaited);
  [[nodiscard]] bool costs(Side side, Cell cell, int state, std::int64_t time) const;
  /// The moves from the end of one side to the meeting, traced first by `back` if that is given.
  [[nodiscard]] Path half(Side side, std::optional<Heading> back) const;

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
  std::array<std::int64_t, 2> times_{};
  bool tracing_ = false;
  std::array<List<Flight>, 2> flights_;
  std::optional<Meeting> meeting_;
};

}  // namespace labyrinth::detail
