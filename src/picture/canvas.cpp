#include "picture/canvas.hpp"

#include <array>
#include <cmath>
#include <cstdlib>

#include "grid/kernels.hpp"
#include "grid/places.hpp"
#include "grid/thin.hpp"

namespace labyrinth::detail::picture {
namespace {

/// Counts the members among `cells` of the set whose words are word_at(y, word index).
template <class WordAt>
std::int64_t count_in(Rect cells, WordAt word_at) {
  // Gathered first, since only the bulk count has the processor's instruction for it.
  std::array<Word, 64> gathered;
  std::int64_t count = 0;
  for (int word = cells.first.x / 64; word <= cells.last.x / 64; ++word) {
    const Word wanted = all_bits << std::max(cells.first.x - 64 * word, 0) &
                        all_bits >> std::max(64 * word + 63 - cells.last.x, 0);
    for (int top = cells.first.y; top <= cells.last.y; top += 64) {
      const int rows = std::min(64, cells.last.y - top + 1);
      for (int i = 0; i < rows; ++i) gathered[i] = word_at(top + i, word) & wanted;
      count += count_bits(std::span(gathered).first(rows));
    }
  }
  return count;
}

/// Even one wall among many cells leaves a trace.
std::uint8_t shade(std::int64_t walls, std::int64_t cells) {
  if (walls == 0) return 0;
  return std::max<std::uint8_t>(1, (2 * solid * walls + cells) / (2 * cells));
}

/// The cells of one word that have a member of `cells` beside them.
Word beside(const Bitmap& cells, int y, int word) {
  const Word* at = cells.row(y) + word;
  return at[0] << 1 | at[-1] >> 63 | at[0] >> 1 | at[1] << 63 | at[-cells.stride()] |
         at[cells.stride()];
}

/// Divides a coordinate by a fixed number, with a multiplication.
class Divider {
 public:
  explicit Divider(int divisor) : factor_((std::uint64_t{1} << shift) / divisor + 1) {}
  int operator()(int value) const noexcept { return static_cast<int>(value * factor_ >> shift); }

 private:
  // Exact while both numbers are within max_side and their quotient is below 2^15.
  static constexpr int shift = 49;
  std::uint64_t factor_;
};

}  // namespace

Canvas::Canvas(Rect window, Size block)
    : window_(window),
      block_(block),
      width_(divide_up(size_of(window).width, block.width)),
      height_(divide_up(size_of(window).height, block.height)),
      dots_(index(0, height_)) {}

Rect Canvas::dots_of(Rect cells) const noexcept {
  const auto [origin, end] = window_;
  const Cell first{std::max(cells.first.x, origin.x), std::max(cells.first.y, origin.y)};
  const Cell last{std::min(cells.last.x, end.x), std::min(cells.last.y, end.y)};
  if (first.x > last.x || first.y > last.y) return {{0, 0}, {-1, -1}};
  return {{(first.x - origin.x) / block_.width, (first.y - origin.y) / block_.height},
          {(last.x - origin.x) / block_.width, (last.y - origin.y) / block_.height}};
}

template <class Visitor>
void Canvas::for_each_dot(Visitor visit) {
  auto dot = dots_.begin();
  for (int top = window_.first.y; top <= window_.last.y; top += block_.height) {
    const int bottom = std::min(top + block_.height - 1, window_.last.y);
    for (int left = window_.first.x; left <= window_.last.x; left += block_.width) {
      visit(*dot++, Rect{{left, top}, {std::min(left + block_.width - 1, window_.last.x), bottom}});
    }
  }
}

void Canvas::paint_terrain(const Grid& grid) {
  const bool on_side = is_tall(grid);
  const Bitmap& free = on_side ? free_columns(grid) : free_rows(grid);
  for_each_dot([&](Dot& dot, Rect cells) {
    const auto walls = count_in(on_side ? turned(cells) : cells,
                                [&](int y, int word) { return ~free.row(y)[word]; });
    dot = {Ink::wall, shade(walls, area_of(cells))};
  });
}

bool Canvas::fade_if_busy() {
  std::size_t changes = 0;
  for (std::size_t i = 1; i < dots_.size(); ++i) changes += dots_[i] != dots_[i - 1];
  if (changes < dots_.size() / 10) return false;
  for (Dot& dot : dots_) dot.ink = dot.level == 0 ? Ink::wall : Ink::faded_wall;
  return true;
}

std::optional<Scale> Canvas::paint_costs(const Grid& grid, const Costs& costs) {
  if (costs.empty()) return std::nullopt;
  // For each dot, the mean of a few free cells; 0 where there is none to shade.
  std::vector<double> means;
  means.reserve(dots_.size());
  Scale scale{Ink::terrain, max_cell_cost, 0};
  bool whole_numbers = true;
  for_each_dot([&](Dot& dot, Rect cells) {
    double sum = 0;
    int open = 0;
    int shut = 0;
    for (int y = cells.first.y; y <= cells.last.y; y += divide_up(block_.height, 3)) {
      for (int x = cells.first.x; x <= cells.last.x; x += divide_up(block_.width, 3)) {
        if (!grid.is_free({x, y})) continue;
        const double cost = costs.at({x, y});
        ++(std::isinf(cost) ? shut : open);
        if (std::isinf(cost)) continue;
        sum += cost;
        scale = {Ink::terrain, std::min(scale.low, cost), std::max(scale.high, cost)};
        whole_numbers = whole_numbers && cost == std::floor(cost);
      }
    }
    if (shut > 0) dot.level = std::max(dot.level, shade(shut, shut + open));
    means.push_back(open == 0 || dot.level >= pale ? 0 : sum / open);
  });
  if (scale.high <= scale.low) return std::nullopt;
  // So that a digit in a terminal is the cost itself.
  if (whole_numbers && scale.high <= 9) scale = {Ink::terrain, 1, 9};
  for (std::size_t i = 0; i < dots_.size(); ++i) {
    const std::uint8_t level = means[i] > 0 ? scale.level(means[i]) : 0;
    if (level > 0) dots_[i] = {Ink::terrain, level};
  }
  return scale;
}

void Canvas::paint_visit(const Grid& grid, const Visit& visit, bool with_walls) {
  const Bitmap& free = free_rows(grid);
  const Bitmap& reached = Access::bits(visit.reachable);
  // Rare pockets show wherever they are; common ones only where they outweigh the rest.
  const bool rare = visit.sealed_cells < std::ssize(dots_) / 8;
  const auto sealed_word = [&](int y, int word) {
    return free.row(y)[word] & ~reached.row(y)[word];
  };
  const auto reached_word = [&](int y, int word) { return reached.row(y)[word]; };
  const auto wall_word = [&](int y, int word) {
    return ~free.row(y)[word] & beside(reached, y, word);
  };
  for_each_dot([&](Dot& dot, Rect cells) {
    const std::int64_t sealed = visit.sealed_cells == 0 ? 0 : count_in(cells, sealed_word);
    if (sealed > 0 && (rare || sealed > count_in(cells, reached_word))) {
      dot = {Ink::sealed, solid};
    } else if (with_walls && dot.level > 0 && count_in(cells, wall_word) > 0) {
      dot = {Ink::reached_wall, std::max<std::uint8_t>(dot.level, pale)};
    }
  });
}

void Canvas::paint_heat(const Heat& heat, bool arrows) {
  for_each_dot([&](Dot& dot, Rect cells) {
    for (int y = cells.first.y / heat.scale; y <= cells.last.y / heat.scale; ++y) {
      for (int x = cells.first.x / heat.scale; x <= cells.last.x / heat.scale; ++x) {
        const std::size_t sample = static_cast<std::size_t>(y) * heat.width + x;
        const std::uint8_t level = heat.levels[sample];
        if (level == Heat::out_of_reach) continue;
        dot = {Ink::heat, level};
        if (arrows && !heat.steps.empty()) {
          const auto [across, down] = heat.steps[sample];
          if (across != 0 || down != 0) dot = {Ink::flow, level, arrow_glyph(across, down)};
        }
        return;
      }
    }
  });
}

template <class Test>
void Canvas::paint_unless(Rect cells, Dot dot, Test keeps) {
  const auto [first, last] = dots_of(cells);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      Dot& old = dots_[index(x, y)];
      if (!keeps(old)) old = dot;
    }
  }
}

void Canvas::paint_floor(Rect cells, Dot dot) {
  paint_unless(cells, dot, [](Dot old) { return old != Dot{} && old.ink != Ink::marker; });
}

void Canvas::letter(Cell cell, char glyph) {
  const auto [first, last] = dots_of({cell, cell});
  if (first == last) dots_[index(first.x, first.y)].glyph = glyph;
}

void Canvas::paint_disc(Cell centre, double radius, Dot dot) {
  const int reach = static_cast<int>(radius);
  for (int down = -reach; down <= reach; down += block_.height) {
    const int across = static_cast<int>(std::sqrt(radius * radius - 1.0 * down * down));
    paint({{centre.x - across, centre.y + down}, {centre.x + across, centre.y + down}}, dot);
  }
}

void Canvas::paint_mover(const Scene& scene) {
  if (scene.agent == Size{1, 1} && scene.radius.value_or(0) < 1) return;
  constexpr Dot body{Ink::mover, pale};
  for (const Walk& walk : scene.walks) {
    std::optional<Cell> stamped;
    walk.for_each_cell([&](Cell at) {
      if (stamped && std::abs(at.x - stamped->x) < block_.width &&
          std::abs(at.y - stamped->y) < block_.height) {
        return;
      }
      stamped = at;
      if (scene.radius) return paint_disc(at, *scene.radius, body);
      paint({at, {at.x + scene.agent.width - 1, at.y + scene.agent.height - 1}}, body);
    });
  }
}

void Canvas::paint(const Grid& grid, const Area& area) {
  if (const auto* rects = std::get_if<std::vector<Rect>>(&area.cells)) {
    for (const Rect& rect : *rects) paint(rect, area.dot);
    return;
  }
  // These may cover most of a map, whose walls must still show once it is shrunk.
  const bool broad =
      area.dot.ink == Ink::ice || area.dot.ink == Ink::out_of_reach || area.dot.ink == Ink::allowed;
  const auto is_mostly_wall = [](Dot old) {
    return old.ink <= Ink::faded_wall && old.level > pale;
  };
  const bool on_side = is_tall(grid);
  const auto paint_runs = [&](int y, int word, Word bits) {
    while (bits != 0) {
      const int first = std::countr_zero(bits);
      const int last = first + std::countr_one(bits >> first) - 1;
      const Rect run{{64 * word + first, y}, {64 * word + last, y}};
      const Rect cells = on_side ? turned(run) : run;
      broad ? paint_unless(cells, area.dot, is_mostly_wall) : paint(cells, area.dot);
      bits &= ~(all_bits >> (63 - last));
    }
  };
  const auto& place = std::get<Place>(area.cells);
  if (on_side) return for_each_word(turned(grid), turned(place), paint_runs);
  for_each_word(grid, place, paint_runs);
}

void Canvas::paint(const Walk& walk) {
  // Copies, which the compiler knows that no store to a dot can change.
  const auto mark = [column = Divider(block_.width), row = Divider(block_.height),
                     origin = window_.first, width = width_, dots = dots_.data()](Cell at) {
    dots[row(at.y - origin.y) * width + column(at.x - origin.x)] = {Ink::walk, solid};
  };
  // Eight steps cannot cross so large a dot, so the line stays unbroken.
  if (std::min(block_.width, block_.height) >= 8) return walk.for_each_eighth_cell(mark);
  walk.for_each_cell(mark);
}

void Canvas::paint(const Leap& leap) {
  if (leap.ink == Ink::link_move) return paint({leap.to, leap.to}, {leap.ink, solid});
  const auto towards = [](int from, int to) { return from + (to > from) - (to < from); };
  const Cell next{towards(leap.from.x, leap.to.x), towards(leap.from.y, leap.to.y)};
  paint(enclosing({next, next}, {leap.to, leap.to}), {leap.ink, solid});
}

void Canvas::paint(Rect cells, Dot dot) {
  const auto [first, last] = dots_of(cells);
  for (int y = first.y; y <= last.y; ++y) {
    std::fill_n(&dots_[index(first.x, y)], last.x - first.x + 1, dot);
  }
}

}  // namespace labyrinth::detail::picture
