#include "route/plan.hpp"

#include <limits>

#include "grid/flood.hpp"
#include "route/diagonal/diagonal_field.hpp"
#include "route/diagonal/jump_point_search.hpp"
#include "route/general/label_search.hpp"
#include "route/general/priced_search.hpp"
#include "route/ripple/ripple_search.hpp"
#include "route/rules/rule_search.hpp"
#include "route/slope/junctions.hpp"
#include "route/slope/slope_search.hpp"
#include "route/sweep/sweep_search.hpp"
#include "route/walk/corridor_field.hpp"
#include "route/walk/detour_search.hpp"
#include "route/walk/straight_field.hpp"
#include "route/wave/scout.hpp"
#include "route/wave/wave_relay.hpp"
#include "route/weighted/field.hpp"
#include "route/weighted/weighted_search.hpp"

namespace labyrinth::detail {
namespace {

/// Past this many sheets the general engine does less work than a wave. For one route its bounds
/// may make it quicker much sooner, or may not, so between the two figures they race.
constexpr std::uint64_t most_sheets_for_a_route = 96;
constexpr std::uint64_t most_sheets_for_all_costs = 1024;
constexpr std::uint64_t most_bytes_for_a_wave = std::uint64_t{8} << 30;
/// In a race the wave gets about three fifths of the time, and at most a quarter of the memory.
constexpr std::int64_t fronts_in_a_turn = Pace::work_in_a_turn / 4;
constexpr std::uint64_t waves_in_the_memory_limit = 4;

/// Ripples are tried between ends this close, until they have spread from so many cells.
constexpr int longest_span_to_ripple = 64;
constexpr std::int64_t most_cells_to_ripple = 4096;
/// On a smaller map a wave is brief too, and its moves are the ones that callers have on record.
constexpr std::int64_t fewest_cells_to_trace_ripples = 4096;
/// Tiles, with their ring, cover a thin map this many times over. Ripples pay only for its cells.
constexpr std::int64_t least_cover_of_a_thin_map = 3;
constexpr std::int64_t fewest_cells_in_a_thin_map = 1 << 16;

/// A route that spans less than this, or than this part of the map's width plus height, is found
/// sooner than the map is measured.
constexpr int least_long_span = 64;
constexpr int long_spans_in_a_map = 8;

constexpr int most_slides_to_sweep = 7;
/// A sweep pays when walking alone takes at most one extra step in so many.
constexpr int direct_steps_for_a_detour = 20;

/// With fewer slides, a wave has too few sheets to be any slower than a slope.
constexpr int fewest_slides_for_a_slope = 2;
/// A slope may take more memory than a wave, which tells on larger maps.
constexpr std::int64_t most_cells_for_a_slope = 1 << 26;
/// A slope pays on a map with so many free cells for each junction.
constexpr std::int64_t free_cells_for_a_junction = 8;

/// Deadlines pay with this many slides, if together they save at most this part of the span.
constexpr int fewest_slides_for_deadlines = 2;
constexpr int spans_for_a_saving = 4;

/// A plain field is filled by tiles if the map has an open square for every so many free cells.
constexpr std::int64_t free_cells_for_an_open_square = 4;

/// For a matrix, one search for all goals beats a route to each past so many goals. Routes over
/// plain cells gain more from their aim.
constexpr std::size_t most_goals_for_routes = 1;
constexpr std::size_t most_goals_for_plain_routes = 8;
/// With diagonals, an index serves a matrix of at least so many rows, with so many cells for each
/// goal. It may take about half the time of a search for each row.
constexpr std::size_t fewest_rows_for_an_index = 32;
constexpr std::size_t fewest_routes_for_an_index = 5000;
constexpr std::int64_t cells_for_an_indexed_goal = 1024;
constexpr std::int64_t cells_for_a_unit_of_index_work = 4;

/// Whether an engine gives right answers on a stage, however slowly.
bool can_answer(Engine engine, const Stage& stage) {
  const MoveOptions& options = stage.options();
  const bool four_way = !options.diagonal;
  const bool short_jumps = options.jump_energy <= short_jump;
  if (!options.rules.empty()) return engine == Engine::rules;
  if (!stage.has_plain_walks() && engine != Engine::weighted) return engine == Engine::general;
  switch (engine) {
    case Engine::walk:
      return four_way && !stage.has_abilities();
    case Engine::diagonal:
      return !four_way && !stage.has_abilities();
    case Engine::ripple:
      return four_way &&
             (options.slides + 1) * (options.jump_energy + 1) <= RippleSearch::most_states;
    case Engine::sweep:
      return can_answer(Engine::wave, stage) && short_jumps &&
             options.slides <= most_slides_to_sweep;
    case Engine::slope:
      return four_way && short_jumps && options.slides <= SlopeSearch::most_slides &&
             cell_count(stage.positions()) <= most_cells_for_a_slope;
    case Engine::wave:
      return four_way && WaveSearch::bytes_for(stage.positions(), options) <= most_bytes_for_a_wave;
    case Engine::weighted:
      return !stage.has_abilities();
    case Engine::general:
      return true;
    case Engine::rules:
      return false;
  }
  return false;
}

/// The ripple, the sweep and the slope are not here, since they stand in for a wave.
constexpr std::array by_preference{Engine::walk,     Engine::diagonal, Engine::wave,
                                   Engine::weighted, Engine::general,  Engine::rules};

Engine engine_for(const Stage& stage, std::uint64_t most_sheets) {
  if (const auto forced = EngineProbe::forced(); forced && can_answer(*forced, stage)) {
    const bool stands_in =
        forced == Engine::ripple || forced == Engine::sweep || forced == Engine::slope;
    return stands_in ? Engine::wave : *forced;
  }
  return *std::ranges::find_if(by_preference, [&](Engine engine) {
    return can_answer(engine, stage) &&
           (engine != Engine::wave || WaveSearch::sheets_for(stage.options()) <= most_sheets);
  });
}

/// Whether ripples do all of a wave's work on this stage.
bool leaves_all_to_ripples(const Stage& stage) {
  if (!can_answer(Engine::ripple, stage)) return false;
  if (const auto forced = EngineProbe::forced()) return forced == Engine::ripple;
  const Grid& grid = stage.positions();
  const auto tiles = static_cast<std::int64_t>(TileLayout(grid.width(), grid.height()).size());
  return cell_count(grid) >= fewest_cells_in_a_thin_map &&
         64 * tiles >= least_cover_of_a_thin_map * cell_count(grid);
}

/// Four-way routes with slides and jumps, each by the engine that suits the lie of the land.
///
/// Near ends are joined by ripples from both. Where the goal can be walked to almost directly, vast
/// numbers of routes tie, and a sweep fills them in bulk. Between long, straight walls a route can
/// turn at only a few junctions, which is all that a slope visits. Elsewhere a wave does best, with
/// deadlines if slides are short.
class SheetSearch final : public Search {
 public:
  explicit SheetSearch(Stage& stage)
      : stage_(stage),
        grid_(stage.positions()),
        options_(stage.options()),
        monitor_(stage.monitor()) {}

  std::optional<double> search(const Place& from, const Place& to, bool tracing) override {
    sweep_.reset();
    slope_.reset();
    const Rect start = bounds_of(grid_, from);
    const Rect goal = bounds_of(grid_, to);
    const int span = manhattan(start.first, goal.first);
    by_ripples_ = search_ripples(from, to, tracing, span);
    if (by_ripples_) return ripples_->cost();
    const bool is_long =
        span >= std::max(least_long_span, (grid_.width() + grid_.height()) / long_spans_in_a_map);
    const auto tries = [&](Engine engine, auto suits) {
      const std::optional<Engine> forced = EngineProbe::forced();
      return can_answer(engine, stage_) && (forced ? forced == engine : is_long && suits());
    };

    if (start.first == start.last && goal.first == goal.last && tries(Engine::sweep, [&] {
          return DetourSearch(grid_, monitor_)
              .search_within(from, to, span + span / direct_steps_for_a_detour)
              .has_value();
        })) {
      EngineProbe::note(Engine::sweep);
      return sweep_.emplace(grid_, options_, goal.first, slide_reach(), tracing, monitor_)
          .search(start.first);
    }
    if (tries(Engine::slope, [&] { return options_.slides >= fewest_slides_for_a_slope; })) {
      if (const auto cost = search_slope(from, to)) return cost;
    }
    Deadlines deadlines;
    if (is_long && options_.jump_energy <= short_jump &&
        options_.slides >= fewest_slides_for_deadlines &&
        slide_reach().gain() <= span / (spans_for_a_saving * options_.slides)) {
      deadlines = {scout_deadlines(grid_, from, to, options_.jump_energy, monitor_),
                   slide_reach().gain()};
    }
    // Moves always come from a split wave, so that they do not depend on the threads.
    if (!wave_ || (tracing && !wave_->split())) {
      wave_.emplace(grid_, options_, monitor_, tracing || monitor_.threads() > 1);
    }
    return wave_->search(from, to, deadlines, tracing);
  }

  [[nodiscard]] Path path() const override {
    if (by_ripples_) return ripples_->path();
    if (sweep_) return sweep_->path();
    return slope_ ? slope_->path() : wave_->path();
  }

  [[nodiscard]] std::optional<Patches> reached() const override {
    return by_ripples_ || sweep_ ? std::nullopt : std::optional(wave_->reached());
  }

 private:
  const SlideReach& slide_reach() {
    return slide_reach_ ? *slide_reach_ : slide_reach_.emplace(grid_, options_, monitor_);
  }

  /// False if the ends do not suit ripples, or those give up.
  bool search_ripples(const Place& from, const Place& to, bool tracing, int span) {
    const bool all = leaves_all_to_ripples(stage_);
    const bool near = !EngineProbe::forced() && span <= longest_span_to_ripple &&
                      can_answer(Engine::ripple, stage_);
    const bool small = tracing && cell_count(grid_) < fewest_cells_to_trace_ripples;
    if (!all && (!near || small)) return false;
    if (!ripples_) ripples_.emplace(grid_, options_, monitor_);
    const std::int64_t most = all ? std::numeric_limits<std::int64_t>::max() : most_cells_to_ripple;
    if (!ripples_->search(from, to, tracing, most)) return false;
    EngineProbe::note(Engine::ripple);
    return true;
  }

  /// Empty if the map does not suit a slope, or that cannot tell.
  std::optional<std::int64_t> search_slope(const Place& from, const Place& to) {
    const Bitmap junctions = find_junctions(grid_, from, to, options_.jump_energy, monitor_);
    if (!EngineProbe::forced() &&
        junctions.count() * free_cells_for_a_junction > grid_.free_cells()) {
      return std::nullopt;
    }
    const auto cost =
        slope_.emplace(grid_, options_, Slope(grid_, junctions, to, options_, monitor_), monitor_)
            .search(from);
    if (cost) {
      EngineProbe::note(Engine::slope);
    } else {
      slope_.reset();
    }
    return cost;
  }

  const Stage& stage_;
  const Grid& grid_;
  const MoveOptions& options_;
  Monitor& monitor_;
  std::optional<SlideReach> slide_reach_;
  std::optional<RippleSearch> ripples_;
  bool by_ripples_ = false;
  std::optional<SweepSearch> sweep_;
  std::optional<SlopeSearch> slope_;
  std::optional<WaveRelay> wave_;
};

/// Routes with large budgets. The general engine and a wave take turns, and the first to finish
/// answers, so that no route takes much longer than a wave over the whole map.
class Race final : public Search {
 public:
  explicit Race(Stage& stage) : stage_(stage) {}

  std::optional<double> search(const Place& from, const Place& to, bool tracing) override {
    if (!labels_) {
      labels_.emplace(stage_.positions(), stage_.options(), stage_.monitor(), [this] { turn_(); });
    }
    turn_ = [&, begun = false]() mutable {
      if (!wave_) wave_.emplace(stage_.positions(), stage_.options(), stage_.monitor());
      if (!std::exchange(begun, true)) wave_->begin(from, to, tracing);
      if (wave_->advance({.after_fronts = fronts_in_a_turn})) throw Overtaken{wave_->state().time};
      if (wave_->state().fronts.empty()) throw Overtaken{};
    };
    try {
      return labels_->search(from, to, tracing);
    } catch (const Overtaken& wave) {
      labels_.reset();
      EngineProbe::note(Engine::wave);
      return wave.cost;
    }
  }

  [[nodiscard]] Path path() const override { return labels_ ? labels_->path() : wave_->path(); }

 private:
  struct Overtaken {
    std::optional<double> cost{};
  };

  Stage& stage_;
  std::function<void()> turn_;
  std::optional<LabelSearch> labels_;
  std::optional<WaveSearch> wave_;
};

/// Weighted routes. A few have totals so vast that only the general engine can trace them.
class TerrainSearch final : public Search {
 public:
  explicit TerrainSearch(Stage& stage) : stage_(stage), weighted_(stage) {}

  std::optional<double> search(const Place& from, const Place& to, bool tracing) override {
    general_.reset();
    const std::optional<double> cost = weighted_.search(from, to, tracing);
    if (tracing && cost && !stage_.tariff().shows_the_way(*cost)) {
      EngineProbe::note(Engine::general);
      general_.emplace(stage_).search(from, to, tracing);
    }
    return cost;
  }

  [[nodiscard]] Path path() const override {
    return general_ ? general_->path() : weighted_.path();
  }
  [[nodiscard]] std::optional<Patches> reached() const override { return weighted_.reached(); }

 private:
  Stage& stage_;
  WeightedSearch weighted_;
  std::optional<PricedSearch> general_;
};

std::unique_ptr<Search> make_search(Engine engine, Stage& stage) {
  const Grid& grid = stage.positions();
  switch (engine) {
    case Engine::walk:
      return std::make_unique<DetourSearch>(grid, stage.monitor());
    case Engine::diagonal:
      return std::make_unique<JumpPointSearch>(grid, stage.monitor());
    case Engine::wave:
      return std::make_unique<SheetSearch>(stage);
    case Engine::weighted:
      return std::make_unique<TerrainSearch>(stage);
    case Engine::rules:
      return std::make_unique<game::RuleSearch>(stage);
    default:
      if (!stage.has_plain_walks()) return std::make_unique<PricedSearch>(stage);
      return std::make_unique<LabelSearch>(grid, stage.options(), stage.monitor());
  }
}

/// Null unless a matrix gains from an index, and that is built in time.
std::unique_ptr<Search> indexed_search(Stage& stage, std::span<const std::optional<Place>> starts,
                                       std::span<const std::optional<Place>> goals) {
  const Grid& grid = stage.positions();
  const auto suits = [&](const auto& end) {
    return !end || JumpPointSearch::suits_index(grid, *end);
  };
  if (engine_for(stage, most_sheets_for_a_route) != Engine::diagonal ||
      starts.size() < fewest_rows_for_an_index ||
      std::ssize(goals) > cell_count(grid) / cells_for_an_indexed_goal ||
      !std::ranges::all_of(starts, suits) || !std::ranges::all_of(goals, suits)) {
    return nullptr;
  }
  // A few goals would take a route each, and not a search of the map.
  if (goals.size() <= most_goals_for_plain_routes &&
      starts.size() * goals.size() < fewest_routes_for_an_index)
    return nullptr;
  try {
    auto search = std::make_unique<JumpPointSearch>(grid, stage.monitor());
    const std::int64_t work =
        std::ssize(starts) * cell_count(grid) / cells_for_a_unit_of_index_work;
    if (search->prepare_within(work)) return search;
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::limit) throw;
  }
  return nullptr;
}

}  // namespace

Plan plan_routes(Stage& stage) {
  const Engine engine = engine_for(stage, most_sheets_for_a_route);
  if (engine == Engine::general && engine_for(stage, most_sheets_for_all_costs) == Engine::wave &&
      WaveSearch::bytes_for(stage.positions(), stage.options()) <=
          stage.options().control.max_memory / waves_in_the_memory_limit) {
    return {engine, std::make_unique<Race>(stage)};
  }
  return {engine, make_search(engine, stage)};
}

Plan plan_matrix(Stage& stage, std::span<const std::optional<Place>> starts,
                 std::span<const std::optional<Place>> goals) {
  if (auto indexed = indexed_search(stage, starts, goals))
    return {Engine::diagonal, std::move(indexed)};
  const std::optional<Engine> forced = EngineProbe::forced();
  const std::size_t most_goals =
      stage.has_plain_walks() ? most_goals_for_plain_routes : most_goals_for_routes;
  if (forced ? forced != Engine::weighted : goals.size() <= most_goals) return plan_routes(stage);
  if (!can_answer(Engine::weighted, stage)) return {};
  return {Engine::weighted, std::make_unique<WeightedSearch>(stage)};
}

void field_from(Stage& stage, const Place& from, Field& field) {
  const Grid& grid = stage.positions();
  Monitor& monitor = stage.monitor();
  const Engine engine = engine_for(stage, most_sheets_for_all_costs);
  EngineProbe::note(engine);
  if (engine == Engine::weighted) return fill_weighted_field(stage, from, false, field);
  if (engine == Engine::walk) {
    const bool open = count_open_squares(grid) * free_cells_for_an_open_square >= grid.free_cells();
    return (open ? fill_straight_field : fill_corridor_field)(grid, from, field, monitor);
  }
  const std::span<double> costs = field.unreached();
  if (engine == Engine::wave && leaves_all_to_ripples(stage)) {
    EngineProbe::note(Engine::ripple);
    RippleSearch(grid, stage.options(), monitor).fill_field(from, costs);
  } else if (engine == Engine::diagonal) {
    fill_diagonal_field(grid, from, costs, monitor);
  } else if (engine == Engine::rules) {
    game::RuleSearch(stage).fill_field(from, costs);
  } else if (!stage.has_plain_walks()) {
    PricedSearch(stage).fill_field(from, costs);
  } else if (const Patches wanted = reachable(stage, from); engine == Engine::wave) {
    WaveSearch(grid, stage.options(), monitor).fill_field(from, wanted, costs);
  } else {
    LabelSearch(grid, stage.options(), monitor).fill_field(from, wanted, costs);
  }
}

void field_to(Stage& stage, const Place& to, Field& field) {
  const std::span<Step> flow = field.blank_flow();
  if (can_answer(Engine::rules, stage)) {
    EngineProbe::note(Engine::rules);
    return game::RuleSearch(stage).fill_flow(to, field.unreached(), flow);
  }
  if (EngineProbe::forced() != Engine::general) {
    EngineProbe::note(Engine::weighted);
    fill_weighted_field(stage, to, true, field);
    if (stage.tariff().shows_the_way(*field.max_cost()))
      return flow_down(stage, field.costs(), flow);
  }
  EngineProbe::note(Engine::general);
  PricedSearch(stage, true).fill_field(to, field.unreached(), flow);
}

void fill_budgets(Stage& stage, const Place& from, const Place& to, Budgets& budgets) {
  const Grid& grid = stage.positions();
  const Engine engine = engine_for(stage, most_sheets_for_all_costs);
  EngineProbe::note(engine);
  if (engine == Engine::wave && leaves_all_to_ripples(stage)) {
    EngineProbe::note(Engine::ripple);
    RippleSearch(grid, stage.options(), stage.monitor()).fill_budgets(from, to, budgets);
  } else if (!stage.has_abilities()) {
    budgets[0][0] = make_search(engine, stage)->search(from, to, false);
  } else if (engine == Engine::wave) {
    WaveSearch(grid, stage.options(), stage.monitor()).fill_budgets(from, to, budgets);
  } else if (engine == Engine::rules) {
    game::RuleSearch(stage).fill_budgets(from, to, budgets);
  } else if (!stage.has_plain_walks()) {
    PricedSearch(stage).fill_budgets(from, to, budgets);
  } else {
    LabelSearch(grid, stage.options(), stage.monitor()).fill_budgets(from, to, budgets);
  }
}

// Slides never change what can be reached, and diagonals do only if they squeeze between walls.
Patches reachable(Stage& stage, const Place& from) {
  if (can_answer(Engine::rules, stage)) return game::RuleSearch(stage).reachable(from);
  const Grid& grid = stage.positions();
  if (stage.options().diagonal && stage.options().corners == Corners::squeeze) {
    PricedSearch search(stage);
    search.search(from, {}, false);
    return *search.reached();
  }
  if (const int energy = stage.options().jump_energy; energy > 0) {
    WaveSearch wave(grid, {.jump_energy = energy}, stage.monitor());
    wave.begin(from, {}, false);
    wave.advance();
    return wave.reached();
  }
  const Tiles reached = reachable_from(grid, from, stage.monitor());
  Patches patches(stage.monitor());
  TileIndex tile = 0;
  for (const Word cells : reached.words()) {
    if (cells != 0) patches.push_back({cells, tile});
    ++tile;
  }
  return patches;
}

}  // namespace labyrinth::detail
