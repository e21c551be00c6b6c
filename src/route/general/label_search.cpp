#include "route/general/label_search.hpp"

#include <cmath>
#include <limits>
#include <tuple>

#include "grid/kernels.hpp"
#include "route/parts/descent.hpp"

namespace labyrinth::detail {
namespace {

constexpr auto later = [](const auto& a, const auto& b) {
  return std::tie(a.estimate, a.rank, b.label) > std::tie(b.estimate, b.rank, a.label);
};

constexpr auto uses_no_more = [](const auto& a, const auto& b) {
  return a.slides <= b.slides && a.energy <= b.energy;
};

constexpr auto dominates = [](const auto& a, const auto& b) {
  return uses_no_more(a, b) && a.cost <= b.cost &&
         (a.cost < b.cost || !uses_no_more(b, a) || a.bends <= b.bends);
};

constexpr std::size_t no_label_limit = std::numeric_limits<std::size_t>::max();

}  // namespace

LabelSearch::LabelSearch(const Grid& grid, const MoveOptions& options, Monitor& monitor,
                         std::function<void()> rival)
    : grid_(grid),
      budget_{options.slides, options.jump_energy},
      headings_(headings_for(options)),
      abilities_(grid, options.edge, monitor),
      monitor_(&monitor),
      pace_(monitor, std::move(rival)),
      options_(&options),
      first_label_(search_table<LabelIndex>(monitor, cell_count(grid))),
      goals_(grid.width(), grid.height(), monitor, Touch::sparse),
      labels_(monitor),
      queue_(monitor) {}

void LabelSearch::begin(const Place& from, bool guided) {
  for (const Label& label : labels_) first_at(label.cell) = 0;
  labels_.clear();
  labels_.push_back({});
  queue_.clear();
  guided_ = guided;
  for_each_cell(grid_, from, [&](Cell cell) {
    Label start{};
    start.cell = cell;
    offer(start);
  });
}

void LabelSearch::mark_goals(const Place& to, bool marked) {
  for_each_word(grid_, to, [&](int y, int word, Word cells) {
    goals_.row(y)[word] = marked ? goals_.row(y)[word] | cells : 0;
  });
}

void LabelSearch::offer(Label label) {
  for (LabelIndex* link = &first_at(label.cell); *link != 0;) {
    Label& rival = labels_[*link];
    ++comparisons_;
    if (dominates(rival, label)) return;
    if (rival.progress == Progress::queued && dominates(label, rival)) {
      rival.progress = Progress::outdone;
      *link = rival.next_at_cell;
    } else {
      if (uses_no_more(rival, label) && rival.cost == label.cost) return;
      link = &rival.next_at_cell;
    }
  }
  if (labels_.size() == std::numeric_limits<LabelIndex>::max()) {
    throw limit_error("the search passed its limit of 2^32 states");
  }
  const auto index = static_cast<LabelIndex>(labels_.size());
  label.next_at_cell = std::exchange(first_at(label.cell), index);
  labels_.push_back(label);
  const Spending left{budget_.slides - label.slides, budget_.energy - label.energy};
  const std::uint32_t thrift = (label.slides + label.energy) << 23;
  queue_.push_back({label.cost + (guided_ ? bounds_->bound(label.cell, left) : 0),
                    thrift + std::min(label.bends, (1U << 23) - 1), index});
  std::ranges::push_heap(queue_, later);
}

void LabelSearch::expand(LabelIndex index) {
  const Label from = labels_[index];
  const Heading arrival =
      from.parent == 0 ? Heading{} : heading_between(labels_[from.parent].cell, from.cell);
  for (const Heading heading : headings_) {
    const auto go = [&](MoveKind kind, Cell to, int slides, int energy) {
      const std::uint32_t turns = from.bends / 2 + (heading == arrival ? 0 : 1);
      offer({from.cost + walk_cost(heading), to, index, 0, 2 * turns + (heading.diagonal() ? 1 : 0),
             static_cast<std::uint8_t>(from.slides + slides),
             static_cast<std::uint8_t>(from.energy + energy), kind, Progress::queued});
    };
    if (can_walk(free_rows(grid_), from.cell, heading)) {
      go(MoveKind::walk, moved(from.cell, heading), 0, 0);
      // After a walk along this line, the same slide was on offer one step sooner.
      const bool walked_along = from.kind == MoveKind::walk && heading == arrival;
      if (heading.diagonal() || from.slides == budget_.slides || walked_along) continue;
      if (const auto end = abilities_.slide(from.cell, heading)) go(MoveKind::slide, *end, 1, 0);
    } else if (!heading.diagonal()) {
      const int walls =
          abilities_.jump(from.cell, heading, static_cast<int>(budget_.energy - from.energy));
      if (walls > 0) go(MoveKind::jump, moved(from.cell, heading, walls + 1), 0, walls);
    }
  }
}

LabelSearch::LabelIndex LabelSearch::settle_next() {
  while (!queue_.empty()) {
    std::ranges::pop_heap(queue_, later);
    const LabelIndex index = queue_.pop_back().label;
    Label& label = labels_[index];
    if (label.progress == Progress::outdone) continue;
    // Later labels cost about as much as this one or more, so it can stand in for those before it
    // that used more. That keeps each cell's list short.
    for (LabelIndex* link = &first_at(label.cell); *link != 0;) {
      Label& rival = labels_[*link];
      if (rival.progress == Progress::settled && uses_no_more(label, rival)) {
        *link = rival.next_at_cell;
      } else {
        link = &rival.next_at_cell;
      }
    }
    label.progress = Progress::settled;
    expand(index);
    pace_.advance(32 + std::exchange(comparisons_, 0));
    return index;
  }
  return 0;
}

LabelSearch::LabelIndex LabelSearch::settle_goal(std::size_t most_labels) {
  while (labels_.size() < most_labels) {
    const LabelIndex index = settle_next();
    if (index == 0 || is_goal(labels_[index].cell)) return index;
  }
  return 0;
}

std::optional<double> LabelSearch::search(const Place& from, const Place& to, bool /*tracing*/) {
  if (!bounds_) bounds_.emplace(grid_, *options_, *monitor_, pace_);
  pace_.restart();
  comparisons_ = 0;
  if (!bounds_->prepare(from, to)) return std::nullopt;
  mark_goals(to, true);
  begin(from, true);
  // Tighter bounds cost several searches, so they wait until the loose ones have cost as much.
  found_ = settle_goal(4 * bounds_->cells_reached());
  if (found_ == 0 && !queue_.empty()) {
    bounds_->tighten(from, to);
    begin(from, true);
    found_ = settle_goal(no_label_limit);
  }
  mark_goals(to, false);
  return found_ == 0 ? std::nullopt : std::optional(to_double(labels_[found_].cost));
}

Path LabelSearch::path() const {
  std::int64_t count = 0;
  LabelIndex index = found_;
  for (; labels_[index].parent != 0; index = labels_[index].parent) ++count;
  Path path{labels_[index].cell, blank_moves(count, *monitor_)};
  for (index = found_; count > 0; index = labels_[index].parent) {
    path.moves[--count] = {labels_[index].kind, labels_[index].cell};
  }
  return path;
}

void LabelSearch::fill_budgets(const Place& from, const Place& to, Budgets& budgets) {
  mark_goals(to, true);
  begin(from, false);
  while (!budgets[0][0]) {
    const LabelIndex index = settle_goal(no_label_limit);
    if (index == 0) break;
    const Label& label = labels_[index];
    std::optional<double>& cost = budgets[label.slides][label.energy];
    if (!cost) cost = to_double(label.cost);
  }
  mark_goals(to, false);
}

void LabelSearch::fill_field(const Place& from, std::span<const Patch> reachable,
                             std::span<double> field) {
  begin(from, false);
  Tiles waiting(TileLayout(grid_.width(), grid_.height()), *monitor_, Touch::sparse);
  for (const auto [cells, tile] : reachable) waiting[tile] |= cells;
  for (std::int64_t unfinished = count_bits(waiting.words()); unfinished > 0;) {
    const Label& label = labels_[settle_next()];
    double& cost = field[static_cast<std::size_t>(label.cell.y) * grid_.width() + label.cell.x];
    if (!std::isinf(cost)) continue;
    cost = to_double(label.cost);
    --unfinished;
  }
}

}  // namespace labyrinth::detail
