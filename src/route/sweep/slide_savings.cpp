#include "route/sweep/slide_savings.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace labyrinth::detail {
namespace {

/// The cost to the goal of the mover that walks through walls, at each tile's top-left corner.
class CornerCosts {
 public:
  /// With no slide.
  CornerCosts(const TileLayout& layout, Cell goal, Monitor& monitor)
      : layout_(layout),
        rows_(static_cast<int>(layout.size() / layout.stride())),
        goal_(goal),
        costs_(monitor.buffer<int>(layout.size())),
        landings_(monitor) {
    for (int row = 0; row < rows_; ++row) {
      int* const costs = row_at(row);
      for (int i = 0, count = layout.stride(); i < count; ++i) costs[i] = walking_cost(i, row);
    }
  }

  void add_slide(const SlideReach& reach, Edge edge) {
    landings_.clear();
    for (const SlideReach::Run& run : reach.long_runs()) {
      const int extent = run.axis == 0 ? layout_.width() : layout_.height();
      const auto cost_at = [&](int end, bool is_stopped) {
        return is_stopped || edge == Edge::wall ? cost_from(run.cell(end))
                                                : std::numeric_limits<int>::max();
      };
      landings_.push_back(
          std::min(cost_at(run.first, run.first > 0), cost_at(run.last, run.last < extent - 1)));
    }
    const int saved_anywhere = reach.longest_unlisted() - 1;
    for (int& cost : costs_.span()) cost -= saved_anywhere;
    if (landings_.empty()) return;
    const int* landing = landings_.begin();
    for (const SlideReach::Run& run : reach.long_runs()) lower_along(run, 1 + *landing++);
    spread();
  }

  /// Writes by how much each tile's greatest saving falls short of `hoped`.
  void write_shortfalls(int hoped, int* shortfalls) {
    const int stride = layout_.stride();
    for (int row = 0; row < rows_; ++row) {
      const int* const costs = row_at(row);
      int* const short_by = shortfalls + std::ptrdiff_t{row} * stride;
      for (int i = 0; i < stride; ++i) short_by[i] = hoped - (walking_cost(i, row) - costs[i]);
    }
    for (std::size_t i = 0; i + stride + 1 < layout_.size(); ++i) {
      shortfalls[i] = std::min(std::min(shortfalls[i], shortfalls[i + 1]),
                               std::min(shortfalls[i + stride], shortfalls[i + stride + 1]));
    }
  }

 private:
  [[nodiscard]] int* row_at(int row) { return &costs_[std::ptrdiff_t{row} * layout_.stride()]; }
  [[nodiscard]] int walking_cost(int column, int row) const {
    return std::abs(8 * (column - 1) - goal_.x) + std::abs(8 * (row - 1) - goal_.y);
  }

  /// At most the cost from a cell.
  [[nodiscard]] int cost_from(Cell cell) const {
    const int* const above = &costs_[layout_.tile_of(cell)];
    const int* const below = above + layout_.stride();
    const auto between = [](int before, int after, int offset) {
      return std::max(before - offset, after - (8 - offset));
    };
    return between(between(above[0], above[1], cell.x & 7), between(below[0], below[1], cell.x & 7),
                   cell.y & 7);
  }

  /// Lowers the corners beside a run from whose every cell the goal costs `cost`.
  void lower_along(const SlideReach::Run& run, int cost) {
    const std::ptrdiff_t along = run.axis == 0 ? 1 : layout_.stride();
    const std::ptrdiff_t aside = run.axis == 0 ? layout_.stride() : 1;
    const int offset = run.line & 7;
    int* corner = &costs_[layout_.tile_of(run.cell(run.first))];
    for (int at = run.first & ~7; at <= run.last + 8; at += 8, corner += along) {
      const int here = cost + std::max({run.first - at, at - run.last, 0});
      corner[0] = std::min(corner[0], here + offset);
      corner[aside] = std::min(corner[aside], here + 8 - offset);
    }
  }

  void spread() {
    const int stride = layout_.stride();
    const auto lower_from = [&](int row, int other) {
      int* const costs = row_at(row);
      const int* const others = row_at(other);
      for (int i = 0; i < stride; ++i) costs[i] = std::min(costs[i], others[i] + 8);
    };
    for (int row = 1; row < rows_; ++row) lower_from(row, row - 1);
    for (int row = rows_ - 2; row >= 0; --row) lower_from(row, row + 1);
    for (int row = 0; row < rows_; ++row) {
      int* const costs = row_at(row);
      int cost = costs[0];
      for (int i = 1; i < stride; ++i) costs[i] = cost = std::min(costs[i], cost + 8);
      for (int i = stride - 2; i >= 0; --i) costs[i] = cost = std::min(costs[i], cost + 8);
    }
  }

  TileLayout layout_;
  int rows_;
  Cell goal_;
  Buffer<int> costs_;
  /// For each long run, the cost from the better of its ends.
  List<int> landings_;
};

}  // namespace

SlideSavings::SlideSavings(const TileLayout& layout, const SlideReach& reach,
                           const MoveOptions& options, Cell goal, int gain, Monitor& monitor)
    : by_slot_(search_table<int>(monitor, std::uint64_t{layout.size()} * (options.slides + 1))),
      longest_unlisted_(reach.longest_unlisted()) {
  if (options.slides == 0) return;
  longest_ = monitor.buffer<std::array<int, 2>>(layout.size());
  for (const SlideReach::Run& run : reach.long_runs()) {
    for (int at = run.first & ~7; at <= run.last; at += 8) {
      int& longest = longest_[layout.tile_of(run.cell(at))][run.axis];
      longest = std::max(longest, run.steps());
    }
  }
  CornerCosts costs(layout, goal, monitor);
  for (int sheet = options.slides - 1; sheet >= 0; --sheet) {
    costs.add_slide(reach, options.edge);
    costs.write_shortfalls((options.slides - sheet) * gain, &by_slot_[sheet * layout.size()]);
    monitor.advance(static_cast<std::int64_t>(layout.size()));
  }
}

}  // namespace labyrinth::detail
