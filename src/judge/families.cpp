#include "judge/families.hpp"

#include <array>
#include <cstdlib>
#include <vector>

namespace labyrinth::judge {
namespace {

constexpr std::array<Cell, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Square chambers in rows and columns, a wall apart. The last one reaches the map's corner.
class Lattice {
 public:
  Lattice(Canvas& canvas, const Style& style)
      : canvas_(canvas),
        chamber_(*style.corridor),
        pitch_(chamber_ + *style.thickness),
        size_{std::max(1, (canvas.width() + *style.thickness) / pitch_),
              std::max(1, (canvas.height() + *style.thickness) / pitch_)} {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Cell last() const { return {size_.width - 1, size_.height - 1}; }
  [[nodiscard]] bool holds(Cell at) const {
    return at.x >= 0 && at.y >= 0 && at.x < size_.width && at.y < size_.height;
  }
  [[nodiscard]] bool is_dug(Cell at) const {
    return canvas_.is_free({at.x * pitch_, at.y * pitch_});
  }

  /// Digs from one chamber to another in the same row or column.
  void join(Cell one, Cell other) {
    canvas_.dig(std::min(one.x, other.x) * pitch_, std::min(one.y, other.y) * pitch_,
                std::abs(one.x - other.x) * pitch_ + chamber_,
                std::abs(one.y - other.y) * pitch_ + chamber_);
  }
  void reach_corner() {
    canvas_.dig(last().x * pitch_, last().y * pitch_, canvas_.width(), canvas_.height());
  }

 private:
  Canvas& canvas_;
  int chamber_;
  int pitch_;
  Size size_;
};

Cell stepped(Cell at, int direction) {
  return {at.x + steps[direction].x, at.y + steps[direction].y};
}

void draw_open(Canvas& canvas, const Style& /*style*/, Dice& /*dice*/) {
  canvas.dig(0, 0, canvas.width(), canvas.height());
}

void draw_noise(Canvas& canvas, const Style& style, Dice& dice) {
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) canvas.dig_if(!dice.chance(*style.density), x, y);
  }
}

void draw_checker(Canvas& canvas, const Style& style, Dice& /*dice*/) {
  const int square = *style.thickness;
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x)
      canvas.dig_if((x / square + y / square) % 2 == 0, x, y);
  }
}

/// A depth-first walk over the lattice, so one way leads between any two chambers.
void draw_maze(Canvas& canvas, const Style& style, Dice& dice) {
  Lattice lattice(canvas, style);
  Cell at;
  lattice.join(at, at);
  std::vector<std::uint8_t> way_back;
  while (true) {
    std::array<int, 4> fresh{};
    int count = 0;
    for (int direction = 0; direction < 4; ++direction) {
      const Cell next = stepped(at, direction);
      if (lattice.holds(next) && !lattice.is_dug(next)) fresh[count++] = direction;
    }
    if (count != 0) {
      const int direction = fresh[dice.below(count)];
      lattice.join(at, stepped(at, direction));
      at = stepped(at, direction);
      way_back.push_back(static_cast<std::uint8_t>(direction ^ 2));
    } else if (!way_back.empty()) {
      at = stepped(at, way_back.back());
      way_back.pop_back();
    } else {
      break;
    }
  }
  lattice.reach_corner();
}

/// A maze that keeps only `density` of its inner walls, and so has loops.
void draw_braid(Canvas& canvas, const Style& style, Dice& dice) {
  draw_maze(canvas, style, dice);
  Lattice lattice(canvas, style);
  for (int y = 0; y < lattice.size().height; ++y) {
    for (int x = 0; x < lattice.size().width; ++x) {
      for (const Cell next : {Cell{x + 1, y}, Cell{x, y + 1}}) {
        if (lattice.holds(next) && !dice.chance(*style.density)) lattice.join({x, y}, next);
      }
    }
  }
}

/// Two arms wind inwards from opposite corners, and meet in the middle.
void draw_spiral(Canvas& canvas, const Style& style, Dice& /*dice*/) {
  Lattice lattice(canvas, style);
  const Cell last = lattice.last();
  const auto opposite = [&](Cell at) { return Cell{last.x - at.x, last.y - at.y}; };
  Cell at;
  // The rows and columns that the arms have used up along each edge.
  Cell used;
  for (int turn = 0;; ++turn) {
    const bool across = turn % 2 == 0;
    if (across ? last.y - 2 * used.y < 2 : last.x - 2 * used.x < 2) break;
    const Cell stop = turn % 4 < 2 ? opposite(used) : used;
    const Cell next = across ? Cell{stop.x, at.y} : Cell{at.x, stop.y};
    lattice.join(at, next);
    lattice.join(opposite(at), opposite(next));
    at = next;
    ++(across ? used.y : used.x);
  }
  const Cell bend{at.x, opposite(at).y};
  lattice.join(at, bend);
  lattice.join(bend, opposite(at));
  lattice.reach_corner();
}

/// Rooms eight doors wide, each with a door of `corridor` to twice that into every neighbour.
void draw_rooms(Canvas& canvas, const Style& style, Dice& dice) {
  const int door = *style.corridor;
  const int room = 8 * door;
  const int wall = *style.thickness;
  // A room too near the far edge for a neighbour takes up what is left.
  const auto extent = [&](int from, int side) {
    return from + room + wall + door > side ? side - from : room;
  };
  const auto doorway = [&](int span) {
    const int size = std::min(dice.between(door, 2 * door), span);
    return std::pair(dice.between(0, span - size), size);
  };
  for (int y = 0; y < canvas.height(); y += extent(y, canvas.height()) + wall) {
    for (int x = 0; x < canvas.width(); x += extent(x, canvas.width()) + wall) {
      const int across = extent(x, canvas.width());
      const int down = extent(y, canvas.height());
      canvas.dig(x, y, across, down);
      const auto [east_offset, east_size] = doorway(down);
      canvas.dig(x + across, y + east_offset, wall, east_size);
      const auto [south_offset, south_size] = doorway(across);
      canvas.dig(x + south_offset, y + down, south_size, wall);
    }
  }
}

/// Digs discs until only `density` of the map is rock.
void draw_caves(Canvas& canvas, const Style& style, Dice& dice) {
  const int largest = std::min(4 * *style.corridor, std::min(canvas.width(), canvas.height()) / 6);
  std::int64_t rock = std::int64_t{canvas.width()} * canvas.height();
  const std::int64_t wanted =
      rock / certain * *style.density + rock % certain * *style.density / certain;
  while (rock > wanted) {
    const Cell centre = dice.cell(canvas.size());
    const std::int64_t radius = dice.between(largest / 4, largest);
    for (std::int64_t dy = 0, dx = radius; dy <= radius; ++dy) {
      while (dx * dx + dy * dy > radius * (radius + 1)) --dx;
      for (const std::int64_t y : {centre.y - dy, centre.y + dy}) {
        rock -= canvas.dig(static_cast<int>(centre.x - dx), static_cast<int>(y),
                           static_cast<int>(2 * dx + 1), 1);
      }
    }
  }
}

/// One ragged pass along the diagonal, whose banks take about `density` of each row.
void draw_canyon(Canvas& canvas, const Style& style, Dice& dice) {
  const std::int64_t width = canvas.width();
  const auto half = static_cast<int>(width * (certain - *style.density) / certain / 2);
  const int raggedness = std::min(half, 8) + 1;
  for (int y = 0; y < canvas.height(); ++y) {
    const int left = static_cast<int>(y * width / canvas.height()) - half - dice.below(raggedness);
    const int right =
        static_cast<int>((y + 1) * width / canvas.height()) + half + dice.below(raggedness);
    canvas.dig(left, y, right - left + 1, 1);
  }
}

/// Upright corridors side by side. gap_of(index) gives the top and the height of the gap in a wall.
template <class GapOf>
void draw_lanes(Canvas& canvas, const Style& style, GapOf gap_of) {
  const int lane = *style.corridor;
  const int wall = *style.thickness;
  int x = 0;
  for (int index = 0; x + lane + wall < canvas.width(); x += lane + wall, ++index) {
    canvas.dig(x, 0, lane, canvas.height());
    const auto [top, height] = gap_of(index);
    canvas.dig(x + lane, top, wall, height);
  }
  canvas.dig(x, 0, canvas.width(), canvas.height());
}

void draw_serpentine(Canvas& canvas, const Style& style, Dice& /*dice*/) {
  const int gap = *style.corridor;
  draw_lanes(canvas, style,
             [&](int index) { return std::pair(index % 2 == 0 ? canvas.height() - gap : 0, gap); });
}

/// Teeth of uneven length grow from the top and the bottom edge, and nearly meet.
void draw_comb(Canvas& canvas, const Style& style, Dice& dice) {
  draw_lanes(canvas, style, [&](int /*index*/) {
    const int gap = std::min(dice.between(*style.corridor, 3 * *style.corridor), canvas.height());
    return std::pair(dice.between(0, canvas.height() - gap), gap);
  });
}

}  // namespace

std::span<const Family> families() {
  static constexpr auto table = std::to_array<Family>({
      {"open", {}, draw_open, true},
      {"noise", {.density = 300'000, .corridor = 1}, draw_noise, false},
      {"maze", {.corridor = 1, .thickness = 1}, draw_maze, true},
      {"braid", {.density = 850'000, .corridor = 2, .thickness = 1}, draw_braid, true},
      {"rooms", {.corridor = 2, .thickness = 1}, draw_rooms, true},
      {"caves", {.density = 400'000, .corridor = 3}, draw_caves, false},
      {"canyon", {.density = 650'000}, draw_canyon, true},
      {"serpentine", {.corridor = 2, .thickness = 1}, draw_serpentine, true},
      {"spiral", {.corridor = 2, .thickness = 1}, draw_spiral, true},
      {"comb", {.corridor = 2, .thickness = 1}, draw_comb, true},
      {"checker", {.corridor = 1, .thickness = 1}, draw_checker, false},
  });
  return table;
}

void dig_trail(Canvas& canvas, int width, Dice& dice) {
  const Cell last{std::max(canvas.width() - width, 0), std::max(canvas.height() - width, 0)};
  Cell at;
  canvas.dig(0, 0, width, width);
  while (at != last) {
    // One stride in three aims at the corner, along an axis chosen by how far it has to go.
    const Cell left{last.x - at.x, last.y - at.y};
    const bool aimed = dice.below(3) == 0;
    const int direction = aimed ? int{dice.below(left.x + left.y) >= left.x} : dice.below(4);
    for (int stride = dice.between(1, 4); stride > 0; --stride) {
      const Cell next = stepped(at, direction);
      at = {std::clamp(next.x, 0, last.x), std::clamp(next.y, 0, last.y)};
      canvas.dig(at.x, at.y, width, width);
    }
  }
}

}  // namespace labyrinth::judge
