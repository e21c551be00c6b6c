#pragma once

// Any moves under any budgets: best-first search over labels, each a way to reach a cell with so
// many slides and so much energy used. A label is dropped when another at its cell costs no more
// and has used no more, so the work follows the real trade-offs, not the size of the budgets.

#include <cstdint>
#include <optional>

#include "route/engine.hpp"
#include "route/general/relaxed_costs.hpp"

namespace labyrinth::detail {

class LabelSearch final : public Search {
 public:
  /// `rival` takes turns with it, as for a Pace.
  LabelSearch(const Grid& grid, const MoveOptions& options, Monitor& monitor,
              std::function<void()> rival = {});

  std::optional<double> search(const Place& from, const Place& to, bool tracing) override;
  [[nodiscard]] Path path() const override;

  /// Lowers budgets[slides][energy] to the cost of each route that uses just so much.
  void fill_budgets(const Place& from, const Place& to, Budgets& budgets);
  /// Writes the cost of each cell of `reachable`, which must be all that can be reached.
  void fill_field(const Place& from, std::span<const Patch> reachable, std::span<double> field);

 private:
  /// Index 0 stands for no label.
  using LabelIndex = std::uint32_t;
  enum class Progress : std::uint8_t { queued, settled, outdone };
  struct Label {
    Cost cost;
    Cell cell;
    LabelIndex parent;
    LabelIndex next_at_cell;
    /// Twice the turns so far, plus 1 on a diagonal: the lower of equal labels zigzags less.
    std::uint32_t bends;
    std::uint8_t slides;
    std::uint8_t energy;
    MoveKind kind;
    Progress progress;
  };
  struct Queued {
    Cost estimate;
    std::uint32_t rank;
    LabelIndex label;
  };

  [[nodiscard]] LabelIndex& first_at(Cell cell) {
    return first_label_[static_cast<std::size_t>(cell.y) * grid_.width() + cell.x];
  }
  void begin(const Place& from, bool guided);
  void mark_goals(const Place& to, bool marked);
  [[nodiscard]] bool is_goal(Cell cell) const { return goals_.test(cell.x, cell.y); }
  void offer(Label label);
  void expand(LabelIndex index);
  /// Settles and expands the next label. 0 when there is none.
  LabelIndex settle_next();
  /// The first label to settle at a goal; 0 if none does before there are `most_labels`.
  LabelIndex settle_goal(std::size_t most_labels);

  Grid grid_;
  Spending budget_;
  std::span<const Heading> headings_;
  Abilities abilities_;
  Monitor* monitor_;
  Pace pace_;
  /// Since the pace last heard.
  std::int64_t comparisons_ = 0;
  const MoveOptions* options_;
  std::optional<RelaxedCosts> bounds_;
  bool guided_ = false;
  Buffer<LabelIndex> first_label_;
  Bitmap goals_;
  List<Label> labels_;
  List<Queued> queue_;
  LabelIndex found_ = 0;
};

}  // namespace labyrinth::detail
