#include "route/ripple/ripple_search.hpp"

#include <cstring>
#include <stdexcept>

#include "route/parts/descent.hpp"

namespace labyrinth::detail {
namespace {

constexpr int plane_bits = RippleSearch::most_states;
constexpr std::uint32_t one_plane = (1U << plane_bits) - 1;
/// Sets of a cell's exits. Bit i is the walk or jump in straight_headings[i], and bit 4 + i the
/// slide.
constexpr std::uint8_t all_exits = 0xFF;
constexpr std::uint8_t slides_along(Heading heading) { return heading.dy == 0 ? 0x30 : 0xC0; }

/// For each such set, its members in order, and then how many they are.
constexpr auto exits_in_set = [] {
  std::array<std::array<std::uint16_t, 9>, 256> all{};
  for (unsigned set = 0; set < 256; ++set) {
    for (unsigned left = set; left != 0; left &= left - 1) {
      all[set][all[set][8]++] = static_cast<std::uint16_t>(std::countr_zero(left));
    }
  }
  return all;
}();

/// Lists of exits pay from this time on, with this many pairs of budgets.
constexpr int first_time_for_exits = 256;
constexpr int fewest_states_for_exits = 4;
constexpr std::size_t cells_with_exits = 4096;
/// Every index then fits 32 bits, even if each block of cells has only one row on the map.
constexpr std::int64_t most_cells_for_exits = 1 << 29;

/// Multiplying by this copies states that are new at `time` into the sets that should have them.
Word planes_for(RippleSearch::Side side, std::int64_t time) {
  return Word{1} << plane_bits * side |
         (time % 3 != 0 ? Word{1} << plane_bits * (1 + time % 3) : 0);
}

}  // namespace

/// Exits laid end to end, since a loop over each cell's few would be mispredicted.
struct RippleSearch::Batch {
  using Eight = std::uint16_t __attribute__((vector_size(16)));
  static constexpr std::size_t room = 64;

  std::size_t count;
  /// Places in `exits_`, and the states that take each.
  std::array<std::uint16_t, room> exits;
  std::array<std::uint16_t, room> states;
};

/// One unit of time on one side.
template <RippleSearch::Side side>
class RippleSearch::Step {
 public:
  explicit Step(RippleSearch& search)
      : search_(search), planes_(planes_for(side, search.times_[side])) {}

  /// Returns the states that are new there.
  [[gnu::always_inline]] States arrive(Cell cell, States states, std::uint16_t exits) {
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
    *end = {cell, static_cast<std::uint16_t>(fresh), exits};
    search_.next_.set_end(end + (fresh != 0 ? 1 : 0));
    return fresh;
  }

  template <int dx, int dy>
  [[gnu::always_inline]] void leave(const Arrival& here, States sliding) {
    constexpr Heading heading{dx, dy};
    constexpr std::uint16_t axis = slides_along(heading);
    const Abilities& abilities = search_.abilities_;
    if (const Cell next = moved(here.cell, heading); search_.free_->test(next.x, next.y)) {
      arrive(next, here.states, all_exits ^ axis);
      if (side == from_goal || sliding == 0 || (here.exits & axis) == 0) return;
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
      fly({here.cell, moved(here.cell, heading, walls + 1), MoveKind::jump, walls}, landing,
          all_exits);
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
    fly({here.cell, end, MoveKind::slide, search_.energy_ + 1}, states, all_exits ^ axis);
  }

  [[gnu::always_inline]] void fly(Flight flight, States states, std::uint16_t exits) {
    flight.states = static_cast<std::uint16_t>(arrive(flight.to, states, exits));
    if (!search_.tracing_) return;
    Flight* const end = search_.flights_[side].make_room(1);
    *end = flight;
    search_.flights_[side].set_end(end + (flight.states != 0 ? 1 : 0));
  }

  RippleSearch& search_;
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
    for_each_cell(grid_, end, [&](Cell cell) { step.arrive(cell, all_states(), all_exits); });
    swap(fronts_[side], next_);
  };
  seed.operator()<from_start>(from);
  seed.operator()<from_goal>(to);
}

template <RippleSearch::Side side>
void RippleSearch::spread() {
  if (side == from_start && times_[side] >= first_time_for_exits &&
      state_count_ >= fewest_states_for_exits && cell_count(grid_) <= most_cells_for_exits) {
    return spread_by_exits();
  }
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
  swap(fronts_[side], next_);
}

void RippleSearch::list_exits(Cell cell, std::size_t place) {
  std::uint8_t open = 0;
  const auto add = [&](int i, Cell to, States able, int shift, int skipped) {
    exits_[8 * place + i] = {to, static_cast<std::uint32_t>(seen_.index_of(to)),
                             static_cast<std::uint16_t>(able), static_cast<std::uint8_t>(shift),
                             static_cast<std::uint8_t>(all_exits & ~skipped)};
    open |= 1 << i;
  };
  const States able_to_slide = all_states() >> (energy_ + 1);
#pragma GCC unroll 4
  for (int i = 0; i < 4; ++i) {
    const Heading heading = straight_headings[i];
    if (const Cell next = moved(cell, heading); free_->test(next.x, next.y)) {
      add(i, next, all_states(), 0, slides_along(heading) | 1 << (i ^ 1));
      if (const auto end = able_to_slide != 0 ? abilities_.slide(cell, heading) : std::nullopt) {
        add(4 + i, *end, able_to_slide, energy_ + 1, slides_along(heading));
      }
    } else if (const int walls = abilities_.jump(cell, heading, energy_); walls > 0) {
      add(i, moved(cell, heading, walls + 1), able_to_jump_[walls], walls, 0);
    }
  }
  listed_[place] = {cell, 0, open};
}

std::span<const RippleSearch::Arrival> RippleSearch::gather_exits(std::span<const Arrival> arrivals,
                                                                  Batch& batch) {
  // Numbered along the short side, near cells do not take each other's place.
  const bool tall = grid_.width() < grid_.height();
  const std::size_t x_step = tall ? 1 : grid_.height();
  const std::size_t y_step = tall ? grid_.width() : 1;
  const std::int64_t number = ++batches_;
  std::size_t count = 0;
  std::size_t taken = 0;
  for (; taken < arrivals.size() && count + 8 <= Batch::room; ++taken) {
    const Arrival here = arrivals[taken];
    const std::size_t place = (here.cell.x * x_step + here.cell.y * y_step) % cells_with_exits;
    Listed& listed = listed_[place];
    if (std::bit_cast<Word>(listed.cell) != std::bit_cast<Word>(here.cell)) {
      if (listed.last_batch == number) break;
      list_exits(here.cell, place);
    }
    listed.last_batch = number;
    const auto& chosen = exits_in_set[listed.open & here.exits];
    Batch::Eight eight;
    std::memcpy(&eight, chosen.data(), sizeof eight);
    eight += static_cast<std::uint16_t>(8 * place);
    std::memcpy(&batch.exits[count], &eight, sizeof eight);
    eight = Batch::Eight{} + here.states;
    std::memcpy(&batch.states[count], &eight, sizeof eight);
    count += chosen[8];
  }
  batch.count = count;
  return arrivals.subspan(taken);
}

void RippleSearch::take_exits(Batch& batch) {
  const Word planes = planes_for(from_start, times_[from_start]);
  Seen* const values = seen_.values();
  const Exit* const exits = exits_.data();
  Word gaining = 0;
  Word bit = 1;
  for (std::size_t i = 0; i < batch.count; ++i, bit *= 2) {
    const Exit& exit = exits[batch.exits[i]];
    const auto seen = static_cast<Word>(values[exit.index]);
    const auto fresh = static_cast<States>((batch.states[i] & exit.able) << exit.shift & ~seen);
    if (const States awaited = seen >> plane_bits & one_plane; (fresh & awaited) != 0)
        [[unlikely]] {
      meet(exit.to, fresh, awaited);
    } else {
      values[exit.index] = Seen{seen | fresh * planes};
    }
    batch.states[i] = static_cast<std::uint16_t>(fresh);
    gaining |= fresh != 0 ? bit : 0;
  }
  Arrival* end = next_.make_room(Batch::room);
  for_each_bit(gaining, [&](int i) {
    const std::size_t number = batch.exits[i];
    const Exit& exit = exits[number];
    *end++ = {exit.to, batch.states[i], exit.onward};
    if (exit.shift != 0 && tracing_) [[unlikely]] {
      flights_[from_start].push_back({listed_[number / 8].cell, exit.to,
                                      number % 8 < 4 ? MoveKind::jump : MoveKind::slide, exit.shift,
                                      batch.states[i]});
    }
  });
  next_.set_end(end);
}

void RippleSearch::spread_by_exits() {
  if (times_[from_start]++ == first_time_for_exits) {
    if (listed_.size() == 0) {
      exits_ = monitor_->buffer<Exit>(8 * cells_with_exits);
      listed_ = monitor_->buffer<Listed>(cells_with_exits);
    }
    for (Listed& listed : listed_.span()) listed.cell = {-1, -1};
  }
  next_.clear();
  Batch batch;
  for (std::span<const Arrival> left(fronts_[from_start]); !left.empty();) {
    left = gather_exits(left, batch);
    take_exits(batch);
  }
  monitor_->advance(2 * std::ssize(fronts_[from_start]));
  swap(fronts_[from_start], next_);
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

Cell RippleSearch::trace_half(Side side, std::optional<Heading> back, std::span<Move> moves) const {
  std::int64_t time = times_[side];
  // Only one time brings a state to a cell, and flights are listed by time: so one pass finds all.
  const Flight* flight = flights_[side].end();
  int state = meeting_->state[side];
  for (Cell cell = meeting_->cell;; back.reset()) {
    cell = descend(
        cell, time, moves,
        [&](Cell at, std::int64_t wanted) { return costs(side, at, state, wanted); }, back);
    if (time == 0) return cell;
    do {
      if (flight == flights_[side].begin()) throw std::logic_error("a landing has no flight");
      --flight;
    } while (flight->to != cell || (flight->states >> state & 1) == 0);
    moves[--time] = {flight->kind, cell};
    cell = flight->from();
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
  const std::span<Move> first = std::span(path.moves).first(times_[from_start]);
  const std::span<Move> second = std::span(path.moves).last(times_[from_goal]);
  path.from = trace_half(from_start, back[from_start], first);
  Cell landing = trace_half(from_goal, back[from_goal], second);
  for (Move& backwards : second) std::swap(landing, backwards.to);
  std::ranges::reverse(second);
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
