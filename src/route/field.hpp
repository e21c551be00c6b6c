#pragma once

#include <span>

#include "labyrinth/distance.hpp"
#include "route/stage.hpp"

namespace labyrinth::detail {

/// A caller's memory for the tables of a DistanceResult, in any state. Each part is empty, or has
/// an entry for each cell. What is lent is written in place, and left empty in the result.
struct Lent {
  std::span<double> field{};
  std::span<Step> flow{};
};

/// As distance() and distance_to(). Lent memory does not count against the limit, and may hold
/// anything after an Error.
[[nodiscard]] DistanceResult distance_into(Lent lent, const Grid& grid, const Place& from,
                                           const MoveOptions& options);
[[nodiscard]] DistanceResult distance_to_into(Lent lent, const Grid& grid, const Place& to,
                                              const MoveOptions& options);

/// A result while it is filled in, with its share of the memory limit.
class Field {
 public:
  explicit Field(Stage& stage, Lent lent = {});

  [[nodiscard]] Size size() const { return size_; }
  /// Puts every cell out of reach.
  std::span<double> unreached();
  /// Whether zeroed_front() may be asked for more than a number for each cell.
  [[nodiscard]] bool can_grow() const { return lent_.field.empty(); }
  /// Room to work in, which the first costs will overwrite.
  std::span<double> zeroed_front(std::uint64_t count);
  /// Room for one row, which moves nothing. The rows before it exist from then on.
  double* row(int y);
  /// Room for the rows that follow those already written, which all must be filled.
  double* next_rows(int count);
  /// Once all are written.
  [[nodiscard]] std::span<double> costs();
  /// Makes a flow in which no cell has a step.
  std::span<Step> blank_flow();

  /// For an engine that knows these. Otherwise finish() works them out.
  void sum_up(std::int64_t reachable_cells, Cell farthest, double max_cost);
  [[nodiscard]] std::optional<double> max_cost() const { return result_.max_cost; }
  [[nodiscard]] DistanceResult finish() &&;

 private:
  void reserve(std::uint64_t count);
  std::span<double> assign(std::uint64_t count, double cost);
  void summarise();

  Monitor* monitor_;
  Size size_;
  std::size_t cells_;
  Lent lent_;
  std::size_t written_ = 0;
  Reservation held_;
  DistanceResult result_;
};

}  // namespace labyrinth::detail
