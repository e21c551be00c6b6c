// Rebuilds a route from its end. Within one lane of one sheet, neighbours' times differ by at most
// 1, so their phases tell which came first. Where none did, the cell was reached by a slide or a
// jump, and the departures of the moment before hold its origin.

#include <stdexcept>

#include "route/parts/descent.hpp"
#include "route/wave/wave_search.hpp"

namespace labyrinth::detail {
namespace {

struct Origin {
  SheetPoint point;
  MoveKind kind;
};

/// The ability, if any, that takes `from` to `to`.
std::optional<MoveKind> ability_between(const WaveState& wave, const Abilities& abilities,
                                        SheetPoint from, SheetPoint to) {
  const Heading heading = heading_between(from.cell, to.cell);
  if (heading.diagonal() || heading == Heading{}) return std::nullopt;
  const int slides = to.sheet / wave.groups - from.sheet / wave.groups;
  const int energy =
      (to.sheet % wave.groups - from.sheet % wave.groups) * lane_count + to.lane - from.lane;
  if (slides == 1 && energy == 0 && abilities.slide(from.cell, heading) == to.cell) {
    return MoveKind::slide;
  }
  if (slides == 0 && energy > 0 && manhattan(from.cell, to.cell) == energy + 1 &&
      abilities.jump(from.cell, heading, energy) == energy) {
    return MoveKind::jump;
  }
  return std::nullopt;
}

Origin origin_of(const Grid& grid, const WaveState& wave, SheetPoint landing, std::uint32_t time) {
  const Abilities abilities(grid, wave.edge, *wave.monitor);
  for (const Front& departure :
       std::ranges::equal_range(wave.departures, time - 1, {}, &Front::time)) {
    const auto sheet = static_cast<int>(departure.site.slot() / wave.sheet_size);
    const TileIndex tile = departure.site.tile();
    const Cell corner = wave.free->cell_of(tile, 0);
    if (corner.x != (landing.cell.x & ~7) && corner.y != (landing.cell.y & ~7)) continue;
    for (int lane = 0; lane < lane_count; ++lane) {
      for (Word cells = departure.cells[lane]; cells != 0; cells &= cells - 1) {
        const SheetPoint point{sheet, lane, wave.free->cell_of(tile, std::countr_zero(cells))};
        if (const auto kind = ability_between(wave, abilities, point, landing))
          return {point, *kind};
      }
    }
  }
  throw std::logic_error("a landing has no departure");
}

}  // namespace

Path WaveSearch::path() const {
  std::int64_t time = wave_.time;
  std::vector<Move> moves = blank_moves(time, *wave_.monitor);
  SheetPoint end = goal_point();
  trace_back(false, end, time, moves);
  return {end.cell, std::move(moves)};
}

void WaveSearch::trace_back(bool fed, SheetPoint& end, std::int64_t& time,
                            std::vector<Move>& moves) const {
  const WaveState& wave = wave_;
  const auto reached_at = [&](Cell cell, std::int64_t wanted) {
    const std::size_t slot = std::size_t{wave.sheet_size} * end.sheet + wave.free->tile_of(cell);
    const Word first = wave.phases[slot].of[0][end.lane];
    const Word second = wave.phases[slot].of[1][end.lane];
    const std::array by_phase{wave.seen[slot].cells[end.lane] & ~(first | second), first, second};
    return (by_phase[static_cast<std::uint64_t>(wanted) % 3] & Tiles::bit_of(cell)) != 0;
  };
  while (!fed || end.sheet >= wave.groups) {
    end.cell = descend(end.cell, time, moves, reached_at);
    if (time == 0) return;
    const Origin origin = origin_of(grid_, wave, end, static_cast<std::uint32_t>(time));
    moves[--time] = {origin.kind, end.cell};
    end = origin.point;
  }
}

}  // namespace labyrinth::detail
