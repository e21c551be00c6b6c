#include "route/slope/slope_search.hpp"

#include <bit>
#include <limits>
#include <stdexcept>
#include <tuple>

#include "route/parts/descent.hpp"

namespace labyrinth::detail {
namespace {

/// Past this many visits for each junction, a wave is likely to be quicker.
constexpr std::int64_t most_visits = 12;
constexpr std::int64_t visits_on_trust = 1 << 12;
/// A pass looks at so many words of bits in the time of a visit.
constexpr std::int64_t words_for_a_visit = 32;

}  // namespace

SlopeSearch::SlopeSearch(const Grid& grid, const MoveOptions& options, Slope slope,
                         Monitor& monitor)
    : grid_(grid),
      options_(&options),
      monitor_(&monitor),
      slope_(std::move(slope)),
      credits_(monitor.buffer<Credits>(slope_.last_rank() + 1)),
      risen_(monitor.buffer<Word>(slope_.last_rank() / 64 + 1)) {
  find_prices();
}

void SlopeSearch::find_prices() {
  for (Index from = 1; from <= slope_.last_rank(); ++from) {
    for (int way = 0; way < 4; ++way) {
      const Index end = slope_[from].run_end[way];
      const int saved = saving(from, end);
      if (saved > slide_price_ && slope_.stops_slide(end, way)) slide_price_ = saved;
    }
    slope_.for_each_jump(from, [&](Index to, int walls) {
      jump_prices_[walls] = std::max(jump_prices_[walls], saving(from, to));
    });
    monitor_->advance(1);
  }
  for (int left = 1; left <= options_->jump_energy; ++left) {
    const auto with_jump = [&](int walls) {
      return jump_prices_[walls] + energy_prices_[left - walls];
    };
    for (int walls = 1; walls <= left; ++walls) {
      energy_prices_[left] = std::max(energy_prices_[left], with_jump(walls));
    }
    for (int walls = 1; walls <= left; ++walls) {
      for (int sheet = 0; sheet <= most_slides; ++sheet) {
        jump_tolls_[walls].set(sheet, short_jump - left, energy_prices_[left] - with_jump(walls));
      }
    }
  }
}

std::optional<std::int64_t> SlopeSearch::search(const Place& from) {
  int lowest = std::numeric_limits<int>::max();
  for_each_cell(grid_, from, [&](Cell cell) {
    lowest = std::min(lowest, slope_[slope_.index_of(cell)].height);
    monitor_->advance(1);
  });
  const int sheet = most_slides - options_->slides;
  const int lane = first_lane_for(options_->jump_energy);
  floor_ = lowest - worth(sheet, lane);
  // No credit would be enough, as when one jump could stand for most of the way.
  if (floor_ + Credits::full < 0) return std::nullopt;
  Credits fresh;
  fresh.set(sheet, lane, Credits::full);
  for_each_cell(grid_, from, [&](Cell cell) {
    const Index start = slope_.index_of(cell);
    offer(start, fresh.less(Credits(slope_[start].height - lowest)));
    monitor_->advance(1);
  });

  std::int64_t patience = most_visits * slope_.last_rank() + visits_on_trust;
  for (bool downhill = true; const std::int64_t visits = pass(downhill); downhill = !downhill) {
    patience -= visits + std::ssize(risen_) / words_for_a_visit;
    if (patience < 0) return std::nullopt;
  }
  // Whatever ran out of credit costs at least that much more than the floor.
  return best_cost_ && *best_cost_ <= floor_ + Credits::full ? best_cost_ : std::nullopt;
}

std::int64_t SlopeSearch::pass(bool downhill) {
  std::int64_t visits = 0;
  for (std::size_t i = 0; i < risen_.size(); ++i) {
    const std::size_t word = downhill ? risen_.size() - 1 - i : i;
    for (Word ahead = all_bits; (risen_[word] & ahead) != 0; ++visits) {
      const Word due = risen_[word] & ahead;
      const int bit = downhill ? 63 - std::countl_zero(due) : std::countr_zero(due);
      ahead = downhill ? ~(all_bits << bit) : all_bits << 1 << bit;
      risen_[word] ^= Word{1} << bit;
      visit(static_cast<Rank>(64 * word + bit));
    }
  }
  return visits;
}

inline void SlopeSearch::visit(Rank rank) {
  const Credits credits = credits_[rank];
  if (!credits.any_above(too_little_)) return;
  const Index from = slope_.with_rank(rank);
  if (rank <= slope_.last_goal_rank()) note_arrivals(from);
  slope_.for_each_walk(from, [&](Index to, int steps) {
    offer(to, credits.less(Credits(-saving(from, to, steps))));
  });
  slope_.for_each_jump(from, [&](Index to, int walls) {
    const Credits regret(jump_prices_[walls] - saving(from, to));
    offer(to, credits.less(jump_tolls_[walls]).less(regret).after_jump(walls));
  });
  slope_.for_each_slide(from, [&](Index to) {
    offer(to, credits.after_slide().less(Credits(slide_price_ - saving(from, to))));
  });
  monitor_->advance(8);
}

inline void SlopeSearch::offer(Index junction, const Credits& credits) {
  const Rank rank = slope_[junction].rank;
  Credits& held = credits_[rank];
  risen_[rank / 64] |= Word{credits.any_above(held.or_higher(too_little_))} << rank % 64;
  held = held.or_higher(credits);
}

void SlopeSearch::note_arrivals(Index goal) {
  for (int sheet = 0; sheet <= most_slides; ++sheet) {
    for (int lane = 0; lane < lane_count; ++lane) {
      const std::optional<std::int64_t> cost = cost_of({goal, sheet, lane});
      if (!cost || (best_cost_ && std::tie(*cost, sheet, lane) >=
                                      std::tie(*best_cost_, best_end_.sheet, best_end_.lane))) {
        continue;
      }
      best_cost_ = cost;
      best_end_ = {goal, sheet, lane};
      const std::int64_t least_credit = Credits::full - (*cost - floor_);
      too_little_ = Credits(static_cast<int>(std::max<std::int64_t>(least_credit - 1, 0)));
    }
  }
}

std::optional<std::int64_t> SlopeSearch::cost_of(State state) const {
  const Slope::Junction& junction = slope_[state.junction];
  const int left = credits_[junction.rank].at(state.sheet, state.lane);
  if (left == 0) return std::nullopt;
  return floor_ + (Credits::full - left) + worth(state.sheet, state.lane) - junction.height;
}

std::pair<SlopeSearch::State, MoveKind> SlopeSearch::origin_of(State state,
                                                               std::int64_t cost) const {
  std::optional<std::pair<State, MoveKind>> origin;
  const auto consider = [&](State before, MoveKind kind, int moves) {
    if (!origin && cost_of(before) == cost - moves) origin = {before, kind};
  };
  const Index here = state.junction;
  slope_.for_each_walk(here, [&](Index from, int steps) {
    consider({from, state.sheet, state.lane}, MoveKind::walk, steps);
  });
  slope_.for_each_jump(here, [&](Index from, int walls) {
    if (walls <= state.lane) consider({from, state.sheet, state.lane - walls}, MoveKind::jump, 1);
  });
  for (int way = 0; way < 4 && state.sheet > 0 && !origin; ++way) {
    if (slope_[here].run_end[way] != here || !slope_.stops_slide(here, way)) continue;
    for (Index from = here; from != slope_[here].run_end[way ^ 1];) {
      from = slope_[from].next[way ^ 1];
      consider({from, state.sheet - 1, state.lane}, MoveKind::slide, 1);
    }
  }
  if (!origin) throw std::logic_error("a junction on the route has no origin");
  return *origin;
}

Path SlopeSearch::path() const {
  std::int64_t cost = *best_cost_;
  std::vector<Move> moves = blank_moves(cost, *monitor_);
  State state = best_end_;
  while (cost > 0) {
    const auto [before, kind] = origin_of(state, cost);
    const Cell first = slope_[before.junction].cell;
    const Heading back = heading_between(slope_[state.junction].cell, first);
    for (Cell cell = slope_[state.junction].cell; cell != first;) {
      moves[--cost] = {kind, cell};
      cell = kind == MoveKind::walk ? moved(cell, back) : first;
    }
    state = before;
  }
  return {slope_[state.junction].cell, std::move(moves)};
}

}  // namespace labyrinth::detail
