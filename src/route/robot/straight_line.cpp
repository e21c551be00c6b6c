#include "route/robot/straight_line.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace labyrinth::detail {
namespace {

/// Tells touching from overlapping. Lines between centres never come nearer than this otherwise.
constexpr double hair = 1e-9;

bool all_open(const Bitmap& open, int y, int first, int last) {
  if (y < 0 || y >= open.height() || first < 0 || last >= open.width()) return false;
  for (int word = first / 64; word <= last / 64; ++word) {
    const Word wanted =
        all_bits << std::max(first - 64 * word, 0) & all_bits >> std::max(64 * word + 63 - last, 0);
    if ((wanted & ~open.row(y)[word]) != 0) return false;
  }
  return true;
}

/// The greatest x at which a disc meets the band from `top` to `bottom`, on its way from the
/// origin to (dx, dy). `dy` is not negative, and the disc does meet the band.
double furthest_x(double dx, double dy, double radius, double top, double bottom) {
  // The swept shape is convex, and widest level with the end that lies further that way.
  const double level = std::clamp(dx > 0 ? dy : 0, top, bottom);
  const double y = dy == 0 ? 0 : std::clamp(level + radius * dx / std::hypot(dx, dy), 0.0, dy);
  const double x = dy == 0 ? std::max(dx, 0.0) : dx * y / dy;
  return x + std::sqrt(std::max(radius * radius - (y - level) * (y - level), 0.0));
}

/// Whether a disc on the line stays clear of a square of side 2 * `half` round each centre that
/// is not open. Rows go outwards from `from`, so a near wall ends it soon.
bool passes(const Bitmap& open, double half, double radius, Cell from, Cell to) {
  const int down = to.y < from.y ? -1 : 1;
  const double dx = to.x - from.x;
  const double dy = std::abs(to.y - from.y);
  const int reach = static_cast<int>(half + radius);
  for (int row = -reach; row <= dy + reach; ++row) {
    const double east = furthest_x(dx, dy, radius, row - half, row + half) + half;
    const double west = furthest_x(-dx, dy, radius, row - half, row + half) + half;
    if (!all_open(open, from.y + down * row, from.x - static_cast<int>(std::floor(west)),
                  from.x + static_cast<int>(std::floor(east)))) {
      return false;
    }
  }
  return true;
}

}  // namespace

bool square_passes(const Bitmap& open, Cell from, Cell to) {
  return passes(open, 1 - hair, 0, from, to);
}

bool disc_passes(const Bitmap& open, double radius, Cell from, Cell to) {
  return passes(open, 0.5, std::max(radius - hair, hair), from, to);
}

double line_cost(const Tariff& tariff, Cell from, Cell to) {
  const std::int64_t across = std::abs(to.x - from.x);
  const std::int64_t down = std::abs(to.y - from.y);
  const double length = std::hypot(across, down);
  if (tariff.uniform()) return length;
  // In these units of time, the line crosses a border between cells only at whole numbers.
  const std::int64_t half_column = std::max<std::int64_t>(down, 1);
  const std::int64_t half_row = std::max<std::int64_t>(across, 1);
  const std::int64_t end = 2 * half_column * half_row;
  std::int64_t next_column = across == 0 ? end : half_column;
  std::int64_t next_row = down == 0 ? end : half_row;
  double sum = 0;
  Cell at = from;
  for (std::int64_t now = 0; now < end;) {
    const std::int64_t next = std::min({next_column, next_row, end});
    sum += tariff.at(at) * (static_cast<double>(next - now) / static_cast<double>(end));
    now = next;
    if (next_column == now) {
      at.x += to.x < from.x ? -1 : 1;
      next_column += 2 * half_column;
    }
    if (next_row == now) {
      at.y += to.y < from.y ? -1 : 1;
      next_row += 2 * half_row;
    }
  }
  return sum * length;
}

}  // namespace labyrinth::detail
