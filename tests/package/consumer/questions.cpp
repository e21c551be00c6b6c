// A program such as a user of version 1.0 would write. Every later version must run it unchanged.

#include <cmath>
#include <labyrinth/labyrinth.hpp>

#include "expect.hpp"

namespace {

using labyrinth::Cell;
using labyrinth::Grid;
using labyrinth::LimitedBy;
using labyrinth::Place;
using labyrinth::Rect;
using labyrinth::Status;

constexpr Cell from{0, 1};
constexpr Cell to{4, 1};

void describe(const Grid& grid) {
  EXPECT(grid.width() == 5 && grid.height() == 3 && grid.free_cells() == 13 && grid.is_free(to));
  const labyrinth::Mask walls = grid.walls();
  EXPECT(walls.count() == 2 && walls.contains({2, 0}));
  EXPECT(Grid(walls.width(), walls.height(), walls.bytes()).free_cells() == 13);
  EXPECT(labyrinth::count_regions(grid) == 1 && labyrinth::label_regions(grid)[2] == 0);
  EXPECT(!labyrinth::version().empty() && !labyrinth::simd_backend().empty());
}

void move(const Grid& grid) {
  const labyrinth::MoveOptions able{.slides = 1, .jump_energy = 1, .edge = labyrinth::Edge::wall};
  const labyrinth::RouteResult slid = labyrinth::route(grid, from, to, able);
  EXPECT(slid.status == Status::found && slid.cost == 1 && slid.from == from && slid.to == to);
  EXPECT(slid.moves[0].kind == labyrinth::MoveKind::slide && slid.moves[0].to == to);
  EXPECT(slid.slides_used == 1 && slid.energy_used == 0 && name(slid.moves[0].kind) == "slide");
  EXPECT(labyrinth::budgets(grid, {0, 0}, {4, 0}, able)[0][1] == 3);
  EXPECT(labyrinth::route(grid, from, to, {.agent = 2}).nearest == Cell{0, 1});
  EXPECT(labyrinth::route(grid, from, Place(to).add(Rect{{3, 0}, {3, 2}})).cost == 3);

  labyrinth::Router router(grid, {.diagonal = true, .radius = 0.5});
  EXPECT(router.cost({0, 0}, {1, 1}) == std::sqrt(2.0) && router.route(from, to).cost == 4);

  const labyrinth::DistanceResult spread = labyrinth::distance(grid, from);
  EXPECT(spread.reachable_cells == 13 && spread.farthest == Cell{4, 0} && spread.max_cost == 5);
  EXPECT(spread.field[1] == 2 && std::isinf(spread.field[2]));

  const labyrinth::ClearanceResult room = labyrinth::clearance(grid, from, to);
  EXPECT(room.side == 1 && room.limited_by == LimitedBy::gap && room.gap == Cell{2, 1});
  EXPECT(labyrinth::clearance(grid, from, to, {.round = true}).radius == 0.5);
}

void build(const Grid& grid) {
  const labyrinth::BlockResult square = labyrinth::block(grid, from, to, {.no_build = Cell{1, 1}});
  EXPECT(square.side == 1 && square.at == Cell{2, 1});
  EXPECT(name(labyrinth::block(grid, from, to, {.margin = 2}).status) == "impossible");

  const labyrinth::PlacementsResult spots = labyrinth::placements(grid, from, to, {1, 1});
  EXPECT(spots.count == 3 && spots.blocking[0] == Cell{1, 1} && spots.footprint.width == 1);
  EXPECT(labyrinth::placements_each(grid, {from, Cell{3, 0}}, to, {1, 1}).count == 3);

  const labyrinth::CutResult seal = labyrinth::cut(grid, from, to);
  EXPECT(seal.size == 1 && seal.cells[0] == Cell{1, 1} && name(*seal.limited_by) == "gap");
}

void visit() {
  const labyrinth::WallsResult seen = labyrinth::walls(
      Grid::from_rows({"..#."}), {},
      {.entrance = Cell{0, 0}, .cell_size = 2, .height = 3, .outline = true, .pockets = true});
  EXPECT(seen.faces == 3 && seen.length == 6 && seen.area == 18 && seen.outlines.size() == 1);
  EXPECT(seen.reachable_cells == 2 && seen.reachable.contains({1, 0}) && seen.sealed_cells == 1);
  EXPECT(seen.pockets[0].at == Cell{3, 0} && seen.pockets[0].size == 1);
}

bool meets_limit(const Grid& grid) {
  const labyrinth::Control control{.threads = 1, .max_memory = 1, .progress = [](double) {}};
  try {
    (void)labyrinth::route(grid, from, to, {.control = control});
  } catch (const labyrinth::Error& error) {
    return error.kind() == labyrinth::Error::Kind::limit && error.cause() == error.what() &&
           error.location().line == 0;
  }
  return false;
}

}  // namespace

int main() {
  const Grid grid = Grid::from_rows({"..#..", ".....", "..#.."});
  describe(grid);
  move(grid);
  build(grid);
  visit();
  EXPECT(meets_limit(grid));
}
