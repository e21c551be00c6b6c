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

template <class T>
void write_costs(const Totals<T>& totals, double unit, Field& field, Monitor& monitor) {
  const Size size = field.size();
  const auto row = [&](int y) { return field.costs().data() + std::size_t{1} * y * size.width; };
  double highest = -1;
  // The rows that have the highest cost lie between these.
  int first = 0;
  int last = 0;
  std::int64_t reached = 0;
  for (int y = 0; y < size.height; ++y) {
    const RowSummary summary =
        LABYRINTH_DISPATCH(write_row<T>)(totals.address({0, y}), size.width, unit, row(y));
    reached += summary.reached;
    if (summary.highest > highest) first = y;
    if (summary.highest >= highest) last = y;
    highest = std::max(highest, summary.highest);
    monitor.advance(size.width / 16 + 1);
  }
  Cell farthest{size.width, 0};
  for (int y = first; y <= last; ++y) {
    const int x = std::find(row(y), row(y) + farthest.x, highest) - row(y);
    if (x < farthest.x) farthest = {x, y};
  }
  field.sum_up(reached, farthest, highest);
}

/// Spreads within the result's own memory, and then turns the totals into costs where they lie.
template <class T>
void fill(Stage& stage, const Ground& ground, const Place& source, Grain grain, Field& field) {
  const Size size = field.size();
  const std::span<double> rows = field.zeroed_rows(row_pitch(size.width));
  // Narrow totals take the second half of each row, so none is overwritten before it is read.
  const Totals<T> totals(
      reinterpret_cast<std::byte*>(rows.data()) + size.width * (sizeof(double) - sizeof(T)),
      rows.size_bytes() / size.height);
  Spread<T> spread(stage.positions(), ground, totals, grain, stage.monitor());
  spread.begin(source, {});
  spread.advance();
  write_costs(totals, 1.0 / units_in_one<T>(ground.tariff), field, stage.monitor());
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
