#include "route/ripple/ripple_search.hpp"

#include <stdexcept>

#include "route/parts/descent.hpp"

namespace labyrinth::detail {
namespace {

constexpr int plane_bits = RippleSearch::most_states;
constexpr std::uint32_t one_plane = (1U << plane_bits) - 1;
constexpr std::uint16_t both_axes = 3;

}  // namespace

/// One unit of time on one side.
template <RippleSearch::Side side>
class RippleSearch::Step {
 public:
  explicit Step(RippleSearch& search) : search_(search), time_(search.times_[side]) {
    planes_ = Word{1} << plane_bits * side;
    if (time_ % 3 != 0) planes_ |= Word{1} << plane_bits * (1 + time_ % 3);
  }

  /// Returns the states that are new there.
  [[gnu::always_inline]] States arrive(Cell cell, States states, std::uint16_t axes) {
    Seen& held = search_.seen_[cell];
    const auto seen = static_cast<Word>(held);
    const auto fresh = static_cast<States>(states & ~(seen >> plane_bits * side));
    if (const States other = seen >> plane_bits * (1 - side) & one_plane; (fresh & other) != 0)
        [[unlikely]] {
      search_.meet(cell, side == from_start ? fresh : other, side == from_start ? other : fresh);
      return fresh;
    }
    held = Seen{seen | fresh * planes_};
    Arrival* const end = search_.next_.make_room(1);
    *end = {cell, static_cast<std::uint16_t>(fresh), axes};
    search_.next_.set_end(end + (fresh != 0 ? 1 : 0));
    return fresh;
  }

  template <int dx, int dy>
  [[gnu::always_inline]] void leave(const Arrival& here, States sliding) {
    constexpr Heading heading{dx, dy};
    constexpr std::uint16_t axis = dy == 0 ? 1 : 2;
    const Abilities& abilities = search_.abilities_;
    if (const Cell next = moved(here.cell, heading); search_.free_->test(next.x, next.y)) {
      arrive(next, here.states, both_axes ^ axis);
      if (side == from_goal || sliding == 0 || (here.axes & axis) == 0) return;
      if (const auto end = abilities.slide(here.cell, heading)) slide(here, *end, sliding, axis);
      return;
    }
    const States can_jump = search_.able_to_jump_[1] << (side == from_start ? 0 : 1);
    if (const int walls =
            (here.states & can_jump) == 0 ? 0 : abilities.jump(here.cell, heading, search_.energy_);
        walls > 0) {
      const States able = search_.able_to_jump_[walls];
      const States landing =
          side == from_start ? (here.states & able) << walls : here.states >> walls & able;
      fly({here.cell, moved(here.cell, heading, walls + 1), time_, 0,
           static_cast<std::uint8_t>(walls), MoveKind::jump},
          landing, both_axes);
    }
    if (side == from_start || sliding == 0 || !abilities.stops_slide(here.cell, heading)) return;
    const int run = abilities.free_run(here.cell, heading.reversed());
    for (int steps = 2; steps <= run; ++steps) {
      slide(here, moved(here.cell, heading, -steps), sliding, axis);
    }
    search_.monitor_->advance(run);
  }

 private:
  [[gnu::always_inline]] void slide(const Arrival& here, Cell end, States states,
                                    std::uint16_t axis) {
    fly({here.cell, end, time_, 0, static_cast<std::uint8_t>(search_.energy_ + 1), MoveKind::slide},
        states, both_axes ^ axis);
  }

  [[gnu::always_inline]] void fly(Flight flight, States states, std::uint16_t axes) {
    flight.states = static_cast<std::uint16_t>(arrive(flight.to, states, axes));
    if (!search_.tracing_) return;
    Flight* const end = search_.flights_[side].make_room(1);
    *end = flight;
    search_.flights_[side].set_end(end + (flight.states != 0 ? 1 : 0));
  }

  RippleSearch& search_;
  std::int64_t time_;
  /// Multiplying by this copies new states into the sets that should have them.
  Word planes_;
};

RippleSearch::RippleSearch(const Grid& grid, const MoveOptions& options, Monitor& monitor)
    : grid_(grid),
      free_(&free_rows(grid)),
      monitor_(&monitor),
      abilities_(grid, options.edge, monitor),
      energy_(options.jump_energy),
      state_count_((options.slides + 1) * (energy_ + 1)),
      seen_(grid, monitor),
      fronts_{List<Arrival>(monitor), List<Arrival>(monitor)},
      next_(monitor),
      flights_{List<Flight>(monitor), List<Flight>(monitor)} {
  for (int state = 0; state < state_count_; ++state) {
    for (int walls = 1; state % (energy_ + 1) + walls <= energy_; ++walls) {
      able_to_jump_[walls] |= 1U << state;
    }
  }
}

void RippleSearch::begin(const Place& from, const Place& to, bool tracing) {
  seen_.clear();
  times_ = {};
  tracing_ = tracing;
  meeting_.reset();
  const auto seed = [&]<Side side>(const Place& end) {
    flights_[side].clear();
    next_.clear();
    Step<side> step(*this);
    for_each_cell(grid_, end, [&](Cell cell) { step.arrive(cell, all_states(), both_axes); });
    std::swap(fronts_[side], next_);
  };
  seed.operator()<from_start>(from);
  seed.operator()<from_goal>(to);
}

template <RippleSearch::Side side>
void RippleSearch::spread() {
  ++times_[side];
  next_.clear();
  Step<side> step(*this);
  const States all = all_states();
  const int shift = energy_ + 1;
  for (const Arrival here : fronts_[side]) {
    const States states = here.states;
    const States sliding = side == from_start ? states << shift & all : states >> shift;
    step.template leave<1, 0>(here, sliding);
    step.template leave<-1, 0>(here, sliding);
    step.template leave<0, 1>(here, sliding);
    step.template leave<0, -1>(here, sliding);
    if (meeting_ && (!tracing_ || meeting_->used == 0)) break;
  }
  monitor_->advance(2 * std::ssize(fronts_[side]));
  std::swap(fronts_[side], next_);
}

void RippleSearch::meet(Cell cell, States reached, States awaited) {
  const int levels = energy_ + 1;
  for_each_bit(reached, [&](int before) {
    for_each_bit(awaited >> before << before, [&](int after) {
      const int used = before + state_count_ - 1 - after;
      if (meeting_ && used >= meeting_->used) return;
      if (before % levels <= after % levels) meeting_ = {cell, {before, after}, used};
    });
  });
}

bool RippleSearch::search(const Place& from, const Place& to, bool tracing,
                          std::int64_t most_cells) {
  begin(from, to, tracing);
  while (!meeting_) {
    const Side side =
        fronts_[from_start].size() <= fronts_[from_goal].size() ? from_start : from_goal;
    if (fronts_[side].empty()) break;
    most_cells -= std::ssize(fronts_[side]);
    if (most_cells < 0) return false;
    side == from_start ? spread<from_start>() : spread<from_goal>();
  }
  return true;
}

std::optional<std::int64_t> RippleSearch::cost() const {
  return meeting_ ? std::optional(times_[from_start] + times_[from_goal]) : std::nullopt;
}

/// For a neighbour of a cell that the side reached at `time` + 1.
bool RippleSearch::costs(Side side, Cell cell, int state, std::int64_t time) const {
  if (time < 0 || !free_->test(cell.x, cell.y)) return false;
  const Word seen = static_cast<Word>(seen_.get(cell)) >> state;
  const auto in_plane = [&](int plane) { return static_cast<int>(seen >> plane_bits * plane & 1); };
  return in_plane(side) != 0 && in_plane(2) + 2 * in_plane(3) == time % 3;
}

Path RippleSearch::half(Side side, std::optional<Heading> back) const {
  std::int64_t time = times_[side];
  std::vector<Move> moves = blank_moves(time, *monitor_);
  int state = meeting_->state[side];
  for (Cell cell = meeting_->cell;; back.reset()) {
    cell = descend(
        cell, time, moves,
        [&](Cell at, std::int64_t wanted) { return costs(side, at, state, wanted); }, back);
    if (time == 0) return {cell, std::move(moves)};
    const auto flights = std::ranges::equal_range(flights_[side], time, {}, &Flight::time);
    const Flight* const flight = std::ranges::find_if(flights, [&](const Flight& one) {
      return one.to == cell && (one.states >> state & 1) != 0;
    });
    if (flight == flights.end()) throw std::logic_error("a landing has no flight");
    moves[--time] = {flight->kind, cell};
    cell = flight->from;
    state += side == from_start ? -flight->shift : flight->shift;
  }
}

Path RippleSearch::path() const {
  // The halves join without a turn if they can.
  const auto leads_back = [&](Side side, Heading heading) {
    return costs(side, moved(meeting_->cell, heading), meeting_->state[side], times_[side] - 1);
  };
  std::array<std::optional<Heading>, 2> back;
  for (const Heading heading : straight_headings) {
    if (leads_back(from_start, heading) && leads_back(from_goal, heading.reversed())) {
      back = {heading, heading.reversed()};
    }
  }
  Path path{{}, blank_moves(*cost(), *monitor_)};
  {
    const Path first = half(from_start, back[from_start]);
    path.from = first.from;
    std::ranges::copy(first.moves, path.moves.begin());
  }
  const Path second = half(from_goal, back[from_goal]);
  Cell landing = second.from;
  auto move = path.moves.rbegin();
  for (const Move& backwards : second.moves) {
    *move++ = {backwards.kind, std::exchange(landing, backwards.to)};
  }
  return path;
}

void RippleSearch::fill_budgets(const Place& from, const Place& to, Budgets& budgets) {
  const Bitmap goals = place_rows(grid_, to, *monitor_);
  for (begin(from, {}, false); !fronts_[from_start].empty() && !budgets[0][0];
       spread<from_start>()) {
    for (const Arrival& arrival : fronts_[from_start]) {
      if (!goals.test(arrival.cell.x, arrival.cell.y)) continue;
      for_each_bit(arrival.states, [&](int state) {
        std::optional<double>& cost = budgets[state / (energy_ + 1)][state % (energy_ + 1)];
        if (!cost) cost = static_cast<double>(times_[from_start]);
      });
    }
  }
}

void RippleSearch::fill_field(const Place& from, std::span<double> field) {
  const std::size_t width = grid_.width();
  for (begin(from, {}, false); !fronts_[from_start].empty(); spread<from_start>()) {
    for (const Arrival& arrival : fronts_[from_start]) {
      double& cost = field[arrival.cell.y * width + arrival.cell.x];
      cost = std::min(cost, static_cast<double>(times_[from_start]));
    }
  }
}

}  // namespace labyrinth::detail
