// Every solver beside its naive twin. An input is the settings of one question, then its cells.

#include <algorithm>
#include <cmath>

#include "barrier/twins.hpp"
#include "clearance/naive_movers.hpp"
#include "labyrinth/labyrinth.hpp"
#include "route/engine.hpp"
#include "route/naive_route.hpp"
#include "rules/games.hpp"
#include "support/naive_regions.hpp"
#include "targets.hpp"

namespace labyrinth::fuzz {
namespace {

using test::Cells;
using test::place_of;
using test::Question;

/// Draws small numbers from the input, and zeros once it is used up.
class Choices {
 public:
  explicit Choices(std::string_view bytes) : bytes_(bytes) {}

  int below(std::size_t count) {
    if (bytes_.empty()) return 0;
    const auto byte = static_cast<std::uint8_t>(bytes_.front());
    bytes_.remove_prefix(1);
    return static_cast<int>(byte % count);
  }

  Cells cells_from(const Cells& cells, int least) {
    Cells chosen(least + below(3));
    for (Cell& cell : chosen) cell = cells[(below(256) + 256 * below(256)) % cells.size()];
    return chosen;
  }

 private:
  std::string_view bytes_;
};

bool same_cost(std::optional<double> cost, double naive) {
  return cost.value_or(test::no_route) == naive || (cost && std::abs(*cost - naive) < 1e-6);
}

MoveOptions choose_moves(Choices& choices) {
  const int mover = choices.below(4);
  const int first = choices.below(6);
  const int second = choices.below(6);
  MoveOptions options{.edge = choices.below(2) == 0 ? Edge::cliff : Edge::wall,
                      .diagonal = choices.below(2) == 1};
  if (mover == 1) options.agent = 1 + first % 3;
  if (mover == 2) options.radius = 0.5 + 0.25 * first;
  if (mover == 3) {
    options.slides = first;
    options.jump_energy = second;
  }
  return options;
}

void compare_routes(const Question& question, const MoveOptions& options) {
  const Grid& grid = question.grid;
  const Place from = place_of(question.from);
  const Place to = place_of(question.to);
  const test::NaiveSearch naive(grid, question.from, options);
  const Cells goals = test::naive_positions(grid, question.to, options);
  const double best = naive.cost(goals, options.slides, options.jump_energy);

  const RouteResult result = route(grid, from, to, options);
  require(same_cost(result.cost, best), "route's cost");
  require(!result.cost || test::fault_in(result, grid, question.from, question.to, options).empty(),
          "route's moves");
  Router router(grid, options);
  static_cast<void>(router.cost(to, from));
  require(same_cost(router.cost(from, to), best), "a reused router's cost");

  const Budgets table = budgets(grid, from, to, options);
  for (int slides = 0; slides <= options.slides; ++slides) {
    for (int energy = 0; energy <= options.jump_energy; ++energy) {
      require(same_cost(table[slides][energy], naive.cost(goals, slides, energy)), "budgets");
    }
  }
  const std::vector<double> field = distance(grid, from, options).field;
  for (int i = 0; i < std::ssize(field); ++i) {
    const Cell cell{i % grid.width(), i / grid.width()};
    require(same_cost(field[i], naive.cost({cell}, options.slides, options.jump_energy)),
            "distance");
  }
}

/// The plan keeps these for larger questions than a fuzzer's maps hold.
void compare_engines(const Question& question, MoveOptions options) {
  options = {
      .slides = options.slides, .jump_energy = options.jump_energy % 4, .edge = options.edge};
  const Grid& grid = question.grid;
  const Cell from = question.from.front();
  const Cell to = question.to.front();
  const double best =
      test::NaiveSearch(grid, {from}, options).cost({to}, options.slides, options.jump_energy);
  using enum detail::Engine;
  for (const detail::Engine engine : {ripple, sweep, slope, wave, general}) {
    const detail::EngineProbe probe(engine);
    const RouteResult result = route(grid, from, to, options);
    require(same_cost(result.cost, best), "a forced engine's cost");
    require(!result.cost || test::fault_in(result, grid, {from}, {to}, options).empty(),
            "a forced engine's moves");
  }
}

void compare_walls(const Question& question) {
  const Grid& grid = question.grid;
  const test::NaiveRegions regions(grid);
  require(count_regions(grid) == regions.count() && label_regions(grid) == regions.labels(),
          "regions");
  std::int64_t reachable = 0;
  std::int64_t faces = 0;
  for (const Cell cell : test::free_cells_of(grid)) {
    if (std::ranges::none_of(question.from,
                             [&](Cell start) { return regions.at(start) == regions.at(cell); }))
      continue;
    ++reachable;
    for (const int step : {-1, 1}) {
      faces += !grid.is_free({cell.x + step, cell.y}) + !grid.is_free({cell.x, cell.y + step});
    }
  }
  const WallsResult result =
      walls(grid, place_of(question.from), {.outline = true, .pockets = true});
  require(result.reachable_cells == reachable && result.faces == faces, "walls");
  for (const std::vector<Cell>& loop : result.outlines) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const Cell next = loop[(i + 1) % loop.size()];
      faces -= std::abs(next.x - loop[i].x) + std::abs(next.y - loop[i].y);
    }
  }
  for (const Pocket& pocket : result.pockets) reachable += pocket.size;
  require(faces == 0 && reachable == grid.free_cells(), "outlines and pockets");
}

bool connects(const Grid& positions, const Cells& from, const Cells& to) {
  const test::NaiveRegions regions(positions);
  return std::ranges::any_of(from, [&](Cell start) {
    return regions.at(start) != 0 && std::ranges::any_of(to, [&](Cell goal) {
             return regions.at(goal) == regions.at(start);
           });
  });
}

void compare_clearances(const Question& question) {
  const auto& [grid, from, to, no_build, margin] = question;
  const auto passes = [&question](int side) {
    return connects(test::naive_squares(question.grid, side),
                    test::naive_covering(question.from, side),
                    test::naive_covering(question.to, side));
  };
  const int side = clearance(grid, place_of(from), place_of(to)).side.value_or(0);
  require((side == 0 || passes(side)) && !passes(side + 1), "clearance");
  const std::optional<double> radius =
      clearance(grid, place_of(from), place_of(to), {.round = true}).radius;
  require(radius.has_value() == (side > 0), "round clearance's status");
  if (!radius) return;
  const test::NaiveRoom room(grid);
  require(
      connects(room.discs(*radius), from, to) && !connects(room.discs(*radius + 1e-9), from, to),
      "round clearance");
}

void compare_barriers(const Question& question, Size footprint) {
  const Place from = place_of(question.from);
  const Place to = place_of(question.to);
  const BlockResult square = block(question.grid, from, to, question.options());
  const BlockResult naive_square = test::naive_block(question);
  require(square.status == naive_square.status && square.side == naive_square.side &&
              square.at == naive_square.at,
          "block");
  const PlacementsResult positions =
      placements(question.grid, from, to, footprint, question.options());
  const PlacementsResult naive_positions = test::naive_placements(question, footprint);
  require(
      positions.status == naive_positions.status && positions.blocking == naive_positions.blocking,
      "placements");
  const CutResult fewest = cut(question.grid, from, to, question.options());
  const CutResult naive_fewest = test::naive_cut(question);
  require(fewest.status == naive_fewest.status && fewest.cells == naive_fewest.cells &&
              fewest.limited_by == naive_fewest.limited_by,
          "cut");
}

/// The rules come from a generator that the settings seed, since they need so many choices.
void compare_rules(const Grid& grid, Choices& choices) {
  constexpr int most_cells = 100;
  if (grid.width() * grid.height() > most_cells) return;
  test::Random random(0);
  for (int i = 0; i < 4; ++i) random.seed(random() + choices.below(256));
  const std::optional<test::Game> game =
      test::choose_game(grid, [&](int count) { return test::between(random, 0, count - 1); });
  const std::string fault = game ? test::Referee(*game).fault() : "";
  require(fault.empty(), fault.c_str());
}

}  // namespace

void solvers_target(std::string_view input) {
  constexpr std::size_t settings = 48;
  constexpr int most_cells = 400;
  if (input.size() <= settings) return;
  Choices choices(input.substr(0, settings));
  const std::string_view cells = input.substr(settings, most_cells);
  const int width = std::min(1 + choices.below(70), static_cast<int>(cells.size()));
  // A quarter of all bytes are walls, among them '#' but not '.'.
  const Grid grid = test::grid_where(width, static_cast<int>(cells.size()) / width,
                                     [&](int x, int y) { return (cells[y * width + x] & 3) == 3; });
  const Cells free = test::free_cells_of(grid);
  if (free.empty()) return;
  const int family = choices.below(5);
  if (family == 4) return compare_rules(grid, choices);
  const MoveOptions moves = choose_moves(choices);
  const Size footprint{1 + choices.below(4), 1 + choices.below(4)};
  const Question question{grid, choices.cells_from(free, 1), choices.cells_from(free, 1),
                          choices.cells_from(free, 0), choices.below(3)};
  if (family == 0) compare_routes(question, moves);
  if (family == 0) compare_engines(question, moves);
  if (family == 1) compare_walls(question);
  if (family == 2) compare_clearances(question);
  if (family == 3) compare_barriers(question, footprint);
}

}  // namespace labyrinth::fuzz
