#include "grid/places.hpp"

#include <cstdlib>
#include <limits>
#include <utility>

#include "grid/thin.hpp"
#include "labyrinth/error.hpp"

namespace labyrinth {

Place::Place(Rect rect)
    : rects_{{{std::min(rect.first.x, rect.last.x), std::min(rect.first.y, rect.last.y)},
              {std::max(rect.first.x, rect.last.x), std::max(rect.first.y, rect.last.y)}}} {}

Place& Place::add(const Place& other) {
  if (&other == this) return *this;
  cells_.insert(cells_.end(), other.cells_.begin(), other.cells_.end());
  rects_.insert(rects_.end(), other.rects_.begin(), other.rects_.end());
  masks_.insert(masks_.end(), other.masks_.begin(), other.masks_.end());
  return *this;
}

namespace detail {
namespace {

std::string the(std::string_view role) { return "the " + std::string(role); }

std::string describe_size(int width, int height) {
  return std::to_string(width) + " wide and " + std::to_string(height) + " high";
}

std::string nearest_free_hint(const Grid& grid, Cell cell) {
  const std::optional<Cell> nearest = nearest_member(free_rows(grid), cell);
  return nearest ? "; the nearest free cell is " + to_text(*nearest) : "; the map has no free cell";
}

void check_inside(const Grid& grid, Cell cell, std::string_view role, std::string_view part) {
  const auto is_inside = [&](Cell at) {
    return at.x >= 0 && at.x < grid.width() && at.y >= 0 && at.y < grid.height();
  };
  if (is_inside(cell)) return;
  std::string cause = the(role) + std::string(part) + " " + to_text(cell) +
                      " is outside the map, which is " + describe_size(grid.width(), grid.height());
  if (const Cell swapped{cell.y, cell.x}; is_inside(swapped)) {
    cause += " (the column comes first: did you mean " + to_text(swapped) + "?)";
  }
  throw Error(cause + nearest_free_hint(grid, cell));
}

/// The members of one row nearest to column x on each side, or -1.
std::pair<int, int> members_around(const Bitmap& cells, int x, int y) {
  const Word* row = cells.row(y);
  int west = x / 64;
  Word west_bits = row[west] & all_bits >> (63 - x % 64);
  while (west_bits == 0 && west > 0) west_bits = row[--west];
  int east = x / 64;
  Word east_bits = row[east] & all_bits << x % 64;
  while (east_bits == 0 && east + 1 < cells.words()) east_bits = row[++east];
  return {west_bits == 0 ? -1 : 64 * west + 63 - std::countl_zero(west_bits),
          east_bits == 0 ? -1 : 64 * east + std::countr_zero(east_bits)};
}

Bitmap with_place(Bitmap cells, const Grid& grid, const Place& place) {
  for_each_word(grid, place, [&](int y, int word, Word bits) { cells.row(y)[word] |= bits; });
  return cells;
}

std::uint64_t squared_gap(int a, int b) {
  const auto gap = static_cast<std::uint64_t>(std::abs(std::int64_t{a} - b));
  return gap * gap;
}

}  // namespace

std::string to_text(Cell cell) { return std::to_string(cell.x) + "," + std::to_string(cell.y); }

std::optional<Cell> nearest_member(const Bitmap& cells, Cell target) {
  constexpr std::uint64_t none = std::numeric_limits<std::uint64_t>::max();
  std::pair<std::uint64_t, Cell> best{none, {}};
  const Cell inside{std::clamp(target.x, 0, cells.width() - 1),
                    std::clamp(target.y, 0, cells.height() - 1)};
  for (const int step : {-1, 1}) {
    for (int y = inside.y; y >= 0 && y < cells.height(); y += step) {
      if (squared_gap(y, target.y) > best.first) break;
      const auto [west, east] = members_around(cells, inside.x, y);
      for (const int x : {west, east}) {
        if (x < 0) continue;
        best = std::min(best, {squared_gap(x, target.x) + squared_gap(y, target.y), {x, y}});
      }
    }
  }
  return best.first == none ? std::nullopt : std::optional(best.second);
}

void check_place(const Grid& grid, const Place& place, std::string_view role) {
  for (const Cell cell : Access::cells(place)) {
    if (grid.is_free(cell)) continue;
    check_inside(grid, cell, role, "");
    throw Error(the(role) + " " + to_text(cell) + " is in a wall" + nearest_free_hint(grid, cell));
  }
  for (const Rect& rect : Access::rects(place)) {
    check_inside(grid, rect.first, role, "'s corner");
    check_inside(grid, rect.last, role, "'s corner");
  }
  for (const Mask& mask : Access::masks(place)) {
    if (mask.width() == grid.width() && mask.height() == grid.height()) continue;
    throw Error(the(role) + "'s mask is " + describe_size(mask.width(), mask.height()) +
                ", but the map is " + describe_size(grid.width(), grid.height()));
  }
}

bool has_free_cell(const Grid& grid, const Place& place) {
  if (is_tall(grid)) return has_free_cell(turned(grid), turned(place));
  bool any = false;
  for_each_word(grid, place, [&](int, int, Word) { any = true; });
  return any;
}

void check_end(const Grid& grid, const Place& place, std::string_view role) {
  check_place(grid, place, role);
  if (!Access::cells(place).empty() || has_free_cell(grid, place)) return;
  if (Access::rects(place).empty()) throw Error(the(role) + " has no free cell");
  const auto [first, last] = Access::rects(place).front();
  throw Error(the(role) + " " + to_text(first) + ":" + to_text(last) + " is all wall" +
              nearest_free_hint(grid, {(first.x + last.x) / 2, (first.y + last.y) / 2}));
}

Bitmap place_rows(const Grid& grid, const Place& place) {
  return with_place({grid.width(), grid.height(), Touch::sparse}, grid, place);
}

Bitmap place_rows(const Grid& grid, const Place& place, const Monitor& monitor) {
  return with_place({grid.width(), grid.height(), monitor, Touch::sparse}, grid, place);
}

}  // namespace detail
}  // namespace labyrinth
