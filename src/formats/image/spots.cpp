#include "formats/image/spots.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "error/mention.hpp"
#include "map/maze/pieces.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"

namespace labyrinth::detail {
namespace {

/// A colour with more runs of pixels than this, or more spots, is the picture's paint.
constexpr int most_runs = 1 << 18;
constexpr std::size_t most_spots = 4;

struct Patches {
  std::optional<Pieces> pieces{};
  /// Those of the pieces that are spots.
  std::vector<int> spots{};
};

/// A spot is small beside the picture, and no fleck beside the largest patch of its colour. Where
/// some are solid and round, the rest are taken for lettering.
Patches patches_of(const std::optional<Bitmap>& colour) {
  if (!colour) return {};
  Patches found{Pieces::find(*colour, Pieces::Of::members, most_runs)};
  if (!found.pieces || found.pieces->all().empty()) return {};
  const std::vector<Piece>& all = found.pieces->all();
  const Piece& largest = *std::ranges::max_element(all, {}, &Piece::cells);
  if (3 * largest.cells > std::int64_t{colour->width()} * colour->height()) return {};
  std::vector<int> solid;
  for (int i = 0; i < std::ssize(all); ++i) {
    const Piece& piece = all[i];
    if (8 * piece.cells < largest.cells) continue;
    if (2 * piece.extent() > std::max(colour->width(), colour->height()) + 1) return {};
    found.spots.push_back(i);
    const std::int64_t square = std::int64_t{piece.extent()} * piece.extent();
    if (10 * piece.cells >= 7 * square) solid.push_back(i);
  }
  if (!solid.empty()) found.spots = std::move(solid);
  if (found.spots.size() > most_spots) return {};
  return found;
}

/// Frees a line that rings the spot, and lettering on it: the walls that lie wholly near it, and
/// round its middle.
void free_trimmings(const Piece& spot, Cell middle, Bitmap& free) {
  const int reach = spot.extent() / 4;
  if (reach == 0) return;
  const Cell first{std::max(spot.bounds.first.x - reach - 1, 0),
                   std::max(spot.bounds.first.y - reach - 1, 0)};
  const Cell last{std::min(spot.bounds.last.x + reach + 1, free.width() - 1),
                  std::min(spot.bounds.last.y + reach + 1, free.height() - 1)};
  Bitmap walls(last.x - first.x + 1, last.y - first.y + 1);
  for (int y = 0; y < walls.height(); ++y) {
    for (int x = 0; x < walls.width(); ++x) {
      if (!free.test(first.x + x, first.y + y)) walls.set(x, y);
    }
  }
  const auto pieces = Pieces::find(walls, Pieces::Of::members, most_runs);
  if (!pieces) return;
  const auto is_trimming = [&](Rect bounds) {
    const auto [near, far] = bounds;
    return near.x > 0 && near.y > 0 && far.x < walls.width() - 1 && far.y < walls.height() - 1 &&
           first.x + near.x <= middle.x && middle.x <= first.x + far.x &&
           first.y + near.y <= middle.y && middle.y <= first.y + far.y;
  };
  for (int y = 0; y < walls.height(); ++y) {
    for (const Pieces::Run& run : pieces->row(y)) {
      if (!is_trimming(pieces->all()[run.piece].bounds)) continue;
      for (int x = run.first; x <= run.last; ++x) free.set(first.x + x, first.y + y);
    }
  }
}

/// Grows a cell into a rectangle that stays within the spot, whose bounds may reach across a wall.
Rect grown_within(const Patches& patches, Cell middle) {
  const Rect bounds = patches.pieces->all()[patches.spots.front()].bounds;
  const auto holds = [&](Rect strip) {
    if (strip.first.y < bounds.first.y || strip.last.y > bounds.last.y) return false;
    for (int y = strip.first.y; y <= strip.last.y; ++y) {
      for (int x = strip.first.x; x <= strip.last.x; ++x) {
        if (!patches.pieces->piece_at({x, y})) return false;
      }
    }
    return true;
  };
  Rect area{middle, middle};
  auto& [first, last] = area;
  for (Rect before{{-1, -1}, {}}; std::exchange(before, area) != area;) {
    if (holds({{last.x + 1, first.y}, {last.x + 1, last.y}})) ++last.x;
    if (holds({{first.x, last.y + 1}, {last.x, last.y + 1}})) ++last.y;
    if (holds({{first.x - 1, first.y}, {first.x - 1, last.y}})) --first.x;
    if (holds({{first.x, first.y - 1}, {last.x, first.y - 1}})) --first.y;
  }
  return area;
}

Marker free_spot(const Patches& patches, std::string name, Bitmap& free) {
  const Piece& spot = patches.pieces->all()[patches.spots.front()];
  const auto [first, last] = spot.bounds;
  const Cell middle{(first.x + last.x) / 2, (first.y + last.y) / 2};
  std::pair<int, Cell> nearest{std::numeric_limits<int>::max(), {}};
  patches.pieces->for_each_cell(patches.spots.front(), [&](Cell cell) {
    free.set(cell.x, cell.y);
    nearest = std::min(nearest, {std::abs(cell.x - middle.x) + std::abs(cell.y - middle.y), cell});
  });
  free_trimmings(spot, middle, free);
  return {std::move(name), {}, grown_within(patches, nearest.second)};
}

}  // namespace

Spots free_spots(const std::optional<Bitmap>& green, const std::optional<Bitmap>& red,
                 Bitmap& free) {
  const Patches starts = patches_of(green);
  const Patches goals = patches_of(red);
  if (starts.spots.size() == 1 && goals.spots.size() == 1) {
    return {{free_spot(starts, "S", free), free_spot(goals, "G", free)}};
  }
  if (starts.spots.empty() && goals.spots.empty()) return {};
  return {
      .warning = compose(
          "the picture has {} and {}, which were read by their grey, since it takes one of each "
          "to mark the ends; {} frees a place",
          counted(std::ssize(starts.spots), "green spot"),
          counted(std::ssize(goals.spots), "red spot"), mention("open", "at:X1,Y1:X2,Y2"))};
}

}  // namespace labyrinth::detail
