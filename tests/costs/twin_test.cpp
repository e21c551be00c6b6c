// Every question about costs beside a heap Dijkstra, on each engine and at each grain.

#include <gtest/gtest.h>

#include "labyrinth/matrix.hpp"
#include "naive_costs.hpp"
#include "route/weighted/field.hpp"
#include "route/weighted/weighted_search.hpp"

namespace labyrinth::test {
namespace {

using detail::Engine;
using detail::EngineProbe;
using detail::Grain;
using Cells = std::vector<Cell>;

/// One kind of cost for each way of storing and summing them.
enum class Kind { none, digits, hundreds, shorts, quarters, tenths, huge, vast, count };

double draw_cost(Random& random, Kind kind) {
  switch (kind) {
    case Kind::digits:
      return between(random, 1, 9);
    case Kind::hundreds:
      return between(random, 0, 3) == 0 ? 1 : between(random, 500, 546);
    case Kind::shorts:
      return between(random, 0, 1) == 0 ? 1 : between(random, 1, 65535);
    case Kind::quarters:
      return between(random, 1, 12) / 4.0;
    case Kind::tenths:
      return between(random, 1, 30) / 10.0;
    case Kind::huge:
      return 4e9 + between(random, 0, 3);
    default:
      return between(random, 0, 2) == 0 ? 1e30 : 1e-3 * between(random, 1, 3);
  }
}

Place place_of(const Cells& cells) {
  Place place;
  for (const Cell cell : cells) place.add(cell);
  return place;
}

/// A map with costs and options, and the checks of each question on it.
class Trial {
 public:
  Trial(Random& random, const Grid& grid, Kind kind, MoveOptions options)
      : random_(random),
        grid_(grid),
        numbers_(draw_costs(kind)),
        options_(with_costs(std::move(options))),
        twin_(grid, numbers_, options_),
        free_(free_cells_of(twin_.grid())),
        exact_(!options_.diagonal && kind != Kind::tenths && kind != Kind::vast) {}

  void check_all(int routes) {
    if (free_.empty()) return;
    SCOPED_TRACE(drawing(twin_.grid()));
    const Cells from = draw_end();
    const std::vector<double> field = twin_.field(from, options_.slides, options_.jump_energy);
    const bool walks_only = options_.slides + options_.jump_energy == 0;
    for (const auto forced : {std::optional<Engine>(), std::optional(Engine::general)}) {
      const EngineProbe probe(forced);
      expect_field(distance(grid_, place_of(from), options_), field);
      if (forced && !twin_.positions(from).empty()) {
        EXPECT_EQ(probe.last(), forced);
      }
      if (walks_only) check_flow(from);
      Router router(grid_, options_);
      for (int i = 0; i < routes; ++i) check_route(router, from, draw_end(), field);
    }
    if (walks_only) {
      check_grain(Grain::windows, from, field);
      check_grain(Grain::cells, from, field);
      check_grain(Grain::by_turns, from, field);
    } else {
      check_budgets(from, draw_end());
    }
  }

  void check_matrix(std::size_t starts, std::size_t goals) {
    if (free_.empty()) return;
    std::vector<Cells> ends;
    std::vector<Place> places;
    while (ends.size() < starts + goals) places.push_back(place_of(ends.emplace_back(draw_end())));
    const auto ask = [&](int threads) {
      options_.control.threads = threads;
      return matrix(grid_, std::span(places).first(starts), std::span(places).last(goals),
                    options_);
    };
    const CostMatrix costs = ask(1);
    EXPECT_EQ(ask(3), costs);
    for (std::size_t i = 0; i < starts; ++i) {
      const auto field = twin_.field(ends[i], options_.slides, options_.jump_energy);
      for (std::size_t j = 0; j < goals; ++j) {
        EXPECT_TRUE(same(costs[i][j].value_or(no_route), twin_.least(field, ends[starts + j])));
      }
    }
  }

 private:
  std::vector<double> draw_costs(Kind kind) {
    if (kind == Kind::none) return {};
    constexpr std::array walls{no_route, -1.0, std::numeric_limits<double>::quiet_NaN()};
    // Patches of one cost make for ties.
    const int sameness = between(random_, 0, 2) * 49;
    // Windows with no wall at all are relaxed in a way of their own.
    const bool adds_walls = between(random_, 0, 1) == 0;
    std::vector<double> numbers(static_cast<std::size_t>(grid_.width()) * grid_.height());
    double cost = draw_cost(random_, kind);
    for (double& number : numbers) {
      if (between(random_, 0, 99) >= sameness) cost = draw_cost(random_, kind);
      number = adds_walls && between(random_, 0, 199) == 0 ? walls[between(random_, 0, 2)] : cost;
    }
    return numbers;
  }

  [[nodiscard]] MoveOptions with_costs(MoveOptions options) const {
    if (!numbers_.empty()) options.costs = Costs(grid_.width(), grid_.height(), numbers_);
    return options;
  }

  Cells draw_end() {
    Cells cells(between(random_, 0, 3) == 0 ? 3 : 1);
    for (Cell& cell : cells) cell = free_[between(random_, 0, static_cast<int>(free_.size()) - 1)];
    return cells;
  }

  [[nodiscard]] testing::AssertionResult same(double ours, double right) const {
    if (ours == right || (!exact_ && std::abs(ours / right - 1) < 1e-11)) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << ours << " should be " << right;
  }

  void expect_field(const DistanceResult& result, const std::vector<double>& right) const {
    ASSERT_EQ(result.field.size(), right.size());
    std::int64_t reached = 0;
    std::optional<Cell> farthest;
    for (int x = 0; x < grid_.width(); ++x) {
      for (int y = 0; y < grid_.height(); ++y) {
        const double cost = result.field[twin_.index({x, y})];
        ASSERT_TRUE(same(cost, right[twin_.index({x, y})])) << Cell{x, y};
        if (cost == no_route) continue;
        ++reached;
        if (!farthest || cost > result.field[twin_.index(*farthest)]) farthest = Cell{x, y};
      }
    }
    EXPECT_EQ(result.reachable_cells, reached);
    ASSERT_EQ(result.farthest, farthest);
    if (farthest) {
      EXPECT_EQ(result.max_cost, result.field[twin_.index(*farthest)]);
    }
  }

  void check_flow(const Cells& goal) const {
    const DistanceResult result = distance_to(grid_, place_of(goal), options_);
    expect_field(result, twin_.field(goal, 0, 0, true));
    ASSERT_EQ(result.flow.size(), result.field.size());
    // The cell from which each was first passed, to tell a loop from a way that is known to end.
    std::vector<std::optional<Cell>> passed(result.flow.size());
    for (const Cell first : free_) {
      for (Cell at = first; !passed[twin_.index(at)];) {
        passed[twin_.index(at)] = first;
        const double cost = result.field[twin_.index(at)];
        const Step step = result.flow[twin_.index(at)];
        ASSERT_EQ(step == Step{}, cost == 0 || cost == no_route) << at;
        if (step == Step{}) break;
        const Cell next{at.x + step.dx, at.y + step.dy};
        const NaiveMove* const move = twin_.find(at, {MoveKind::walk, next});
        ASSERT_NE(move, nullptr) << at;
        ASSERT_TRUE(same(cost, move->cost + result.field[twin_.index(next)])) << at;
        ASSERT_NE(passed[twin_.index(next)], first) << "a loop at " << at;
        at = next;
      }
    }
  }

  void replay(const RouteResult& result, const Cells& from, const Cells& to) const {
    Cell at = *result.from;
    EXPECT_GT(std::ranges::count(twin_.positions(from), at), 0);
    double cost = 0;
    for (const Move& move : result.moves) {
      const NaiveMove* const made = twin_.find(at, move);
      ASSERT_NE(made, nullptr) << at;
      cost += made->cost;
      at = move.to;
    }
    EXPECT_GT(std::ranges::count(twin_.positions(to), at), 0);
    EXPECT_TRUE(same(*result.cost, cost));
    EXPECT_LE(result.slides_used, options_.slides);
    EXPECT_LE(result.energy_used, options_.jump_energy);
  }

  void check_route(Router& router, const Cells& from, const Cells& to,
                   const std::vector<double>& field) const {
    const RouteResult result = router.route(place_of(from), place_of(to));
    ASSERT_TRUE(same(result.cost.value_or(no_route), twin_.least(field, to)))
        << from[0] << " to " << to[0];
    if (result.cost) return replay(result, from, to);
    std::optional<std::pair<int, Cell>> nearest;
    for (const Cell cell : free_) {
      for (const auto [x, y] : to) {
        const std::pair offer{(cell.x - x) * (cell.x - x) + (cell.y - y) * (cell.y - y), cell};
        if (field[twin_.index(cell)] < no_route && (!nearest || offer < *nearest)) nearest = offer;
      }
    }
    EXPECT_EQ(result.nearest, nearest ? std::optional(nearest->second) : std::nullopt);
  }

  void check_grain(Grain grain, const Cells& from, const std::vector<double>& field) {
    detail::Stage stage(grid_, options_);
    const std::optional<Place> start = stage.end(place_of(from), "start");
    if (!start) return;
    detail::Field filled(stage);
    detail::fill_weighted_field(stage, *start, false, filled, grain);
    expect_field(std::move(filled).finish(), field);
    detail::WeightedSearch search(stage, grain);
    for (int i = 0; i < 3; ++i) {
      const Cells to = draw_end();
      const std::optional<Place> goal = stage.end(place_of(to), "goal");
      if (!goal) continue;
      const std::optional<double> cost = search.search(*start, *goal, true);
      ASSERT_TRUE(same(cost.value_or(no_route), twin_.least(field, to)));
      if (cost && stage.tariff().shows_the_way(*cost)) {
        replay(detail::result_along(search.path(), *cost), from, to);
      }
    }
  }

  void check_budgets(const Cells& from, const Cells& to) const {
    const Budgets costs = budgets(grid_, place_of(from), place_of(to), options_);
    for (int slides = 0; slides <= options_.slides; ++slides) {
      for (int energy = 0; energy <= options_.jump_energy; ++energy) {
        EXPECT_TRUE(same(costs[slides][energy].value_or(no_route),
                         twin_.least(twin_.field(from, slides, energy), to)));
      }
    }
  }

  Random& random_;
  Grid grid_;
  std::vector<double> numbers_;
  MoveOptions options_;
  NaiveCosts twin_;
  Cells free_;
  bool exact_;
};

Kind draw_kind(Random& random) {
  return static_cast<Kind>(between(random, 0, static_cast<int>(Kind::count) - 1));
}

MoveOptions draw_walks(Random& random) {
  MoveOptions options;
  options.diagonal = between(random, 0, 2) != 0;
  options.cost_rule = static_cast<CostRule>(between(random, 0, 1));
  options.corners = static_cast<Corners>(between(random, 0, 2));
  return options;
}

MoveOptions draw_abilities(Random& random) {
  MoveOptions options = draw_walks(random);
  options.slides = between(random, 0, 2);
  options.jump_energy = between(random, options.slides == 0 ? 1 : 0, 3);
  options.edge = static_cast<Edge>(between(random, 0, 1));
  return options;
}

Grid draw_grid(Random& random, int most_side) {
  const int width = between(random, 1, most_side);
  const int height = between(random, 1, most_side);
  return noise(random, width, height, between(random, 0, 4) * 11);
}

/// Runs so many trials, each from a seed of its own, up to the first that fails.
void repeat(int trials, const std::function<void(Random&, Kind)>& run) {
  for (int seed = 0; seed < trials && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    run(random, draw_kind(random));
  }
}

TEST(CostsTwin, EveryTinyGrid) {
  Random random(1);
  for_each_tiny_grid(3, [&](const Grid& grid) {
    for (const auto draw : {draw_walks, draw_walks, draw_abilities}) {
      const Kind kind = draw_kind(random);
      Trial(random, grid, kind, draw(random)).check_all(2);
    }
  });
}

TEST(CostsTwin, RandomMaps) {
  repeat(rounds(300), [](Random& random, Kind kind) {
    const Grid grid = draw_grid(random, 64);
    Trial(random, grid, kind, draw_walks(random)).check_all(4);
  });
}

TEST(CostsTwin, HostileMaps) {
  const std::vector<Grid> grids = hostile_grids();
  std::size_t next = 0;
  repeat(static_cast<int>(grids.size()), [&](Random& random, Kind kind) {
    Trial(random, grids[next++], kind, draw_walks(random)).check_all(2);
  });
}

TEST(CostsTwin, WideMaps) {
  repeat(rounds(12), [](Random& random, Kind kind) {
    const int width = std::array{256, 257, 512, 530}[between(random, 0, 3)];
    const Grid grid = noise(random, width, 18, 10);
    Trial(random, grid, kind, draw_walks(random)).check_all(2);
  });
}

TEST(CostsTwin, OpenGroundRoundAFewWalls) {
  repeat(rounds(60), [](Random& random, Kind kind) {
    const int row = between(random, 10, 50);
    const int column = between(random, 20, 70);
    const Grid grid = grid_where(91, 62, [&](int x, int y) {
      return (y == row && x < column) || (x == column && y > 3 && y < 58);
    });
    const Kind often_hundreds = between(random, 0, 1) == 0 ? Kind::hundreds : kind;
    Trial(random, grid, often_hundreds, draw_walks(random)).check_all(2);
  });
}

TEST(CostsTwin, SlidesAndJumps) {
  repeat(rounds(150), [](Random& random, Kind kind) {
    const Grid grid = draw_grid(random, 20);
    Trial(random, grid, kind, draw_abilities(random)).check_all(4);
  });
}

TEST(CostsTwin, WideMovers) {
  repeat(rounds(100), [](Random& random, Kind kind) {
    MoveOptions options = draw_walks(random);
    if (between(random, 0, 1) == 0) {
      options.agent = between(random, 2, 3);
    } else {
      options.radius = between(random, 2, 6) / 4.0;
    }
    Trial(random, noise(random, 35, 20, 5), kind, options).check_all(4);
  });
}

TEST(CostsTwin, MatricesOnAnyThreads) {
  repeat(rounds(120), [](Random& random, Kind kind) {
    const bool walks_only = between(random, 0, 2) != 0;
    const Grid grid = draw_grid(random, walks_only ? 120 : 20);
    Trial(random, grid, kind, walks_only ? draw_walks(random) : draw_abilities(random))
        .check_matrix(3, std::array{1, 3, 12}[between(random, 0, 2)]);
  });
}

}  // namespace
}  // namespace labyrinth::test
