#include "route/field.hpp"

#include <limits>
#include <string>
#include <utility>

namespace labyrinth::detail {
namespace {

constexpr double out_of_reach = std::numeric_limits<double>::infinity();
/// Filled between two reports of progress.
constexpr std::size_t cells_in_a_piece = 1 << 16;

void check_lent(std::size_t entries, std::size_t cells, const std::string& table) {
  if (entries == 0 || entries == cells) return;
  throw Error(Error::Code::bad_option, "the map has " + std::to_string(cells) +
                                           " cells, but the room for its " + table + " holds " +
                                           std::to_string(entries));
}

}  // namespace

Field::Field(Stage& stage, Lent lent)
    : monitor_(&stage.monitor()),
      size_{stage.positions().width(), stage.positions().height()},
      cells_(static_cast<std::size_t>(cell_count(stage.positions()))),
      lent_(lent),
      held_(monitor_->hold(lent.field.empty() ? bytes_of<double>(cells_) : 0)) {
  check_lent(lent.field.size(), cells_, "field");
  check_lent(lent.flow.size(), cells_, "flow");
}

void Field::reserve(std::uint64_t count) {
  if (count <= result_.field.capacity()) return;
  held_.add(bytes_of<double>(count - cells_));
  result_.field.reserve(static_cast<std::size_t>(count));
  prefer_huge_pages(result_.field.data(), result_.field.capacity() * sizeof(double));
}

std::span<double> Field::assign(std::uint64_t count, double cost) {
  const bool own = can_grow();
  result_.field.clear();
  result_.farthest.reset();
  if (own) reserve(std::max<std::uint64_t>(count, cells_));
  const auto size = static_cast<std::size_t>(count);
  for (std::size_t done = 0; done < size; done += cells_in_a_piece) {
    const std::size_t piece = std::min(cells_in_a_piece, size - done);
    if (!own) {
      std::fill_n(&lent_.field[done], piece, cost);
    } else if (cost == 0) {
      result_.field.resize(done + piece);
    } else {
      result_.field.resize(done + piece, cost);
    }
    monitor_->advance(static_cast<std::int64_t>(piece / 16));
  }
  return own ? result_.field : lent_.field.first(size);
}

std::span<double> Field::unreached() { return assign(cells_, out_of_reach); }

std::span<double> Field::zeroed_front(std::uint64_t count) { return assign(count, 0); }

double* Field::row(int y) {
  const std::size_t first = std::size_t{1} * y * size_.width;
  if (!can_grow()) return &lent_.field[first];
  if (result_.field.size() < first + size_.width) result_.field.resize(first + size_.width);
  return &result_.field[first];
}

double* Field::next_rows(int count) {
  const std::size_t cells = std::size_t{1} * count * size_.width;
  monitor_->advance(static_cast<std::int64_t>(cells / 16 + 1));
  const std::size_t first = std::exchange(written_, written_ + cells);
  if (!lent_.field.empty()) return &lent_.field[first];
  reserve(cells_);
  result_.field.resize(written_);
  return &result_.field[first];
}

std::span<double> Field::costs() {
  return lent_.field.empty() ? std::span(result_.field).first(cells_) : lent_.field;
}

std::span<Step> Field::blank_flow() {
  if (!lent_.flow.empty()) {
    std::ranges::fill(lent_.flow, Step{});
    return lent_.flow;
  }
  held_.add(bytes_of<Step>(cells_));
  result_.flow.resize(cells_);
  return result_.flow;
}

void Field::sum_up(std::int64_t reachable_cells, Cell farthest, double max_cost) {
  result_.reachable_cells = reachable_cells;
  result_.farthest = farthest;
  result_.max_cost = max_cost;
}

void Field::summarise() {
  std::int64_t reached = 0;
  double highest = -1;
  Cell farthest;
  const double* cost = costs().data();
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x, ++cost) {
      const double finite = *cost == out_of_reach ? -2 : *cost;
      reached += finite >= 0 ? 1 : 0;
      if (finite < highest || (finite == highest && x >= farthest.x)) continue;
      highest = finite;
      farthest = {x, y};
    }
    monitor_->advance(size_.width / 8 + 1);
  }
  if (reached > 0) sum_up(reached, farthest, highest);
}

DistanceResult Field::finish() && {
  if (!result_.farthest) summarise();
  if (lent_.field.empty()) result_.field.resize(cells_);
  return std::move(result_);
}

}  // namespace labyrinth::detail
