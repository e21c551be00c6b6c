#include "route/weighted/field.hpp"

#include <numbers>

namespace labyrinth::detail {
namespace {

struct RowSummary {
  std::int64_t reached;
  /// Negative when no cell is reached.
  double highest;
};

/// Part of one row of a field of costs to a goal, and what its walks depend on.
struct FlowRow {
  const double* field;
  std::ptrdiff_t pitch;
  /// The cells' own costs, in the row above, this one and the one below.
  std::array<const double*, 3> costs;
  double leaving;
  double entering;
  Corners corners;
};

}  // namespace
}  // namespace labyrinth::detail

#define LABYRINTH_KERNEL "route/weighted/field.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {
namespace {

/// Turns totals into costs, a row at a time, in any order.
template <class T>
class CostWriter {
 public:
  CostWriter(const Ground& ground, Field& field, Monitor& monitor)
      : unit_(1.0 / units_in_one<T>(ground.tariff)), field_(field), monitor_(monitor) {}

  void write(int y, const std::byte* totals) {
    const int width = field_.size().width;
    const RowSummary summary =
        LABYRINTH_DISPATCH(write_row<T>)(totals, width, unit_, field_.row(y));
    reached_ += summary.reached;
    if (summary.highest > highest_) first_ = last_ = y;
    if (summary.highest >= highest_) {
      highest_ = summary.highest;
      first_ = std::min(first_, y);
      last_ = std::max(last_, y);
    }
    monitor_.advance(width / 16 + 1);
  }

  void sum_up() {
    Cell farthest{field_.size().width, 0};
    for (int y = first_; y <= last_; ++y) {
      const double* const row = field_.row(y);
      const int x = std::find(row, row + farthest.x, highest_) - row;
      if (x < farthest.x) farthest = {x, y};
    }
    field_.sum_up(reached_, farthest, highest_);
  }

 private:
  double unit_;
  Field& field_;
  Monitor& monitor_;
  std::int64_t reached_ = 0;
  double highest_ = -1;
  /// The rows that have the highest cost lie between these.
  int first_ = 0;
  int last_ = 0;
};

/// Spreads within the front of the result's own memory, and then turns the totals into costs.
template <class T>
void fill(Stage& stage, const Ground& ground, const Place& source, Grain grain, Field& field) {
  constexpr bool narrow = sizeof(T) < sizeof(double);
  const auto [width, height] = field.size();
  const std::size_t pitch = narrow || field.can_grow() ? row_pitch(width) : width;
  const std::uint64_t count = std::uint64_t{1} * pitch * height;
  const std::span<double> front = field.zeroed_front(narrow ? (count + 1) / 2 : count);
  const Totals<T> totals(front.data(), pitch * sizeof(T));
  Spread<T> spread(stage.positions(), ground, totals, grain, stage.monitor());
  spread.begin(source, {});
  spread.advance();

  // No total may be overwritten before it is read. A wide one lies no earlier than its cost. Narrow
  // ones lie earlier, so the rows that hold them go last, from the back.
  const int rows_of_totals = narrow ? static_cast<int>((front.size() - 1) / width + 1) : 0;
  CostWriter<T> writer(ground, field, stage.monitor());
  for (int y = rows_of_totals; y < height; ++y) writer.write(y, totals.address({0, y}));
  for (int y = rows_of_totals - 1; y >= 0; --y) writer.write(y, totals.address({0, y}));
  writer.sum_up();
}

/// Reads the cells' own costs from column `first` on, as far as the map goes.
void read_costs(const Ground& ground, Cell first, std::span<double> costs) {
  const Bitmap& free = *ground.free;
  if (ground.tariff.uniform() || first.y < 0 || first.y >= free.height()) return;
  const int begin = std::max(first.x, 0);
  const int end = std::min<int>(first.x + costs.size(), free.width());
  ground.tariff.data()->visit([&](const auto* numbers) {
    numbers += std::size_t{1} * first.y * free.width();
    std::copy(numbers + begin, numbers + end, costs.begin() + (begin - first.x));
  });
}

/// Chooses the first steps of `count` cells in a row, at most flow_chunk.
constexpr int flow_chunk = 256;
void choose_steps(const Ground& ground, const double* field, Cell first, int count, Step* steps) {
  const Size size{ground.free->width(), ground.free->height()};
  std::array<std::array<double, flow_chunk + 2>, 3> costs;
  for (int dy = -1; dy <= 1; ++dy) {
    const std::span<double> row(costs[1 + dy].data(), count + 2);
    std::ranges::fill(row, 1);
    read_costs(ground, {first.x - 1, first.y + dy}, row);
  }
  std::array<double, flow_chunk> least;
  std::array<std::int64_t, flow_chunk> chosen;
  std::fill_n(least.begin(), count, unreached<double>);
  std::fill_n(chosen.begin(), count, 0);
  for (int i = 0; i < (ground.diagonal ? 8 : 4); ++i) {
    const Heading heading = all_headings[i];
    if (first.y + heading.dy < 0 || first.y + heading.dy >= size.height) continue;
    const int begin = first.x + heading.dx < 0 ? 1 : 0;
    const int end = first.x + count + heading.dx > size.width ? count - 1 : count;
    const FlowRow row{field + begin,
                      size.width,
                      {&costs[0][1 + begin], &costs[1][1 + begin], &costs[2][1 + begin]},
                      ground.tariff.leaving(),
                      ground.tariff.entering(),
                      ground.corners};
    LABYRINTH_DISPATCH(offer_walks)
    (row, heading, i, end - begin, least.data() + begin, chosen.data() + begin);
  }
  for (int x = 0; x < count; ++x) {
    const auto [dx, dy] = all_headings[chosen[x]];
    if (field[x] > 0 && field[x] < unreached<double>) {
      steps[x] = {static_cast<std::int8_t>(dx), static_cast<std::int8_t>(dy)};
    }
  }
}

}  // namespace

void fill_weighted_field(Stage& stage, const Place& source, bool backwards, Field& field,
                         Grain grain) {
  const Ground ground(stage, backwards);
  if (ground.suits_integers()) {
    fill<std::int32_t>(stage, ground, source, grain, field);
    if (*field.max_cost() * units_in_one<std::int32_t>(ground.tariff) <= most_narrow_total) return;
  }
  fill<double>(stage, ground, source, grain, field);
}

void flow_down(Stage& stage, std::span<const double> field, std::span<Step> flow) {
  const Ground ground(stage);
  const int width = ground.free->width();
  for (int y = 0; y < ground.free->height(); ++y) {
    for (int x = 0; x < width; x += flow_chunk) {
      const std::size_t index = std::size_t{1} * y * width + x;
      choose_steps(ground, &field[index], {x, y}, std::min(flow_chunk, width - x), &flow[index]);
      stage.monitor().advance(flow_chunk / 8);
    }
  }
}

}  // namespace labyrinth::detail
