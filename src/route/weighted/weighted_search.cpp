#include "route/weighted/weighted_search.hpp"

#include "route/parts/descent.hpp"
#include "route/weighted/walks.hpp"

namespace labyrinth::detail {
namespace {

template <class T>
bool may_have_overflowed(const Spread<T>& spread) {
  bool too_large = false;
  if constexpr (std::is_integral_v<T>) {
    spread.for_each_reached([&](Cell, T total) { too_large |= total > most_narrow_total; });
  }
  return too_large;
}

template <class T>
std::optional<double> cost_from(T total, const Tariff& tariff) {
  if (total == unreached<T>) return std::nullopt;
  return static_cast<double>(total) / units_in_one<T>(tariff);
}

/// Of the walks that `choices` names, the one whose reverse reaches a cell most cheaply. It is
/// `favourite` if that will do.
template <class T, class AnyWalks>
int cheapest_way_in(const AnyWalks& walks, const typename AnyWalks::Cursor& here, unsigned choices,
                    int favourite) {
  const auto total_by = [&](int walk) {
    const auto before = walks.after(here, walk);
    return Totals<T>::stored_at(before.total) + walks.price(before, here, walk);
  };
  const T total = Totals<T>::stored_at(here.total);
  int best = favourite;
  T least = (choices >> best & 1) != 0 ? total_by(best) : unreached<T>;
  for (unsigned left = choices & ~(1U << best); left != 0 && least > total; left &= left - 1) {
    const T offer = total_by(std::countr_zero(left));
    best = offer < least ? std::countr_zero(left) : best;
    least = std::min(least, offer);
  }
  return best;
}

/// Follows the cheapest walk into each cell back to the start, and keeps straight on where it can.
template <class T>
Path trace(const Ground& ground, const Spread<T>& spread, Monitor& monitor) {
  // A byte for each step, until it is known how many moves to make room for.
  enum class Back : std::uint8_t {};
  List<Back> steps(monitor);
  Cell at = with_walks(ground, spread.totals(), [&](const auto& walks) {
    auto here = walks.at(*spread.arrival());
    int last = 0;
    for (unsigned barred = 0; Totals<T>::stored_at(here.total) != 0; barred = walks.back(last)) {
      walks.prefetch_around(here);
      const unsigned choices = walks.open(here) & ~barred;
      last = (choices & (choices - 1)) == 0 ? std::countr_zero(choices)
                                            : cheapest_way_in<T>(walks, here, choices, last);
      steps.push_back(static_cast<Back>(last));
      here = walks.after(here, last);
      monitor.advance(1);
    }
    return here.cell;
  });
  Path path{at, blank_moves(std::ssize(steps), monitor)};
  for (Move& move : path.moves) {
    at = moved(at, all_headings[static_cast<int>(steps.pop_back())], -1);
    move = {MoveKind::walk, at};
  }
  return path;
}

}  // namespace

template <class T>
struct WeightedSearch::Tables {
  Tables(Stage& stage, const Ground& ground, Grain grain)
      : memory(search_table<T>(stage.monitor(), std::uint64_t{1} * row_pitch(ground.free->width()) *
                                                    ground.free->height())),
        spread(stage.positions(), ground,
               Totals<T>(memory.data(), row_pitch(ground.free->width()) * sizeof(T)), grain,
               stage.monitor()) {}

  Buffer<T> memory;
  Spread<T> spread;
};

WeightedSearch::WeightedSearch(Stage& stage, Grain grain)
    : stage_(stage), grain_(grain), ground_(stage) {}
WeightedSearch::~WeightedSearch() = default;

template <class Ask>
auto WeightedSearch::exactly(Ask ask) {
  if (!wide_ && ground_.suits_integers()) {
    if (!narrow_) narrow_ = std::make_unique<Tables<std::int32_t>>(stage_, ground_, grain_);
    auto costs = ask(narrow_->spread);
    const auto is_small = [](std::optional<double> cost) {
      return cost && 2 * *cost < most_narrow_total;
    };
    if (std::ranges::all_of(costs, is_small) || !may_have_overflowed(narrow_->spread)) return costs;
    narrow_.reset();
  }
  if (!wide_) wide_ = std::make_unique<Tables<double>>(stage_, ground_, grain_);
  return ask(wide_->spread);
}

std::optional<double> WeightedSearch::search(const Place& from, const Place& to, bool /*tracing*/) {
  return exactly([&]<class T>(Spread<T>& spread) {
    spread.begin(from, to);
    spread.advance();
    const std::optional<Cell> arrival = spread.arrival();
    return std::array{
        cost_from(arrival ? spread.totals().at(*arrival) : unreached<T>, ground_.tariff)};
  })[0];
}

std::vector<std::optional<double>> WeightedSearch::costs_to(
    const Place& from, std::span<const std::optional<Place>> goals) {
  return exactly([&]<class T>(Spread<T>& spread) {
    std::int64_t cells_read = 0;
    const auto total_at = [&](const Place& goal) {
      T least = unreached<T>;
      for_each_cell(stage_.positions(), goal, [&](Cell cell) {
        least = std::min(least, spread.totals().at(cell));
        ++cells_read;
      });
      return least;
    };
    spread.begin(from, {});
    // A goal's total so far is a limit on the work that it still needs.
    T limit = unreached<T>;
    for (std::int64_t cells = 4096; !spread.advance(limit, cells);) {
      limit = 0;
      for (const auto& goal : goals) limit = goal ? std::max(limit, total_at(*goal)) : limit;
      cells = std::max(cells + cells / 4, cells_read);
    }
    std::vector<std::optional<double>> costs;
    costs.reserve(goals.size());
    for (const auto& goal : goals) {
      costs.push_back(cost_from(goal ? total_at(*goal) : unreached<T>, ground_.tariff));
    }
    return costs;
  });
}

Path WeightedSearch::path() const {
  return wide_ ? trace(ground_, wide_->spread, stage_.monitor())
               : trace(ground_, narrow_->spread, stage_.monitor());
}

std::optional<Patches> WeightedSearch::reached() const {
  const TileLayout layout(ground_.free->width(), ground_.free->height());
  Patches patches(stage_.monitor());
  const auto add = [&](Cell cell, auto) { add_cell(patches, layout, cell); };
  if (wide_) {
    wide_->spread.for_each_reached(add);
  } else {
    narrow_->spread.for_each_reached(add);
  }
  return patches;
}

}  // namespace labyrinth::detail
