// Turns answers into a Scene, which the writers then draw.

#include "labyrinth/picture.hpp"

#include <cmath>
#include <span>
#include <utility>

#include "grid/places.hpp"
#include "labyrinth/error.hpp"
#include "picture/writers.hpp"
#include "platform/output_file.hpp"
#include "text/words.hpp"

namespace labyrinth {

struct Picture::State : detail::picture::Scene {};

namespace {

using namespace detail;
using namespace detail::picture;

void check_fits(bool fits) {
  if (!fits) throw Error("cannot draw this: it does not fit the picture's map");
}

void check_inside(const Scene& scene, Rect rect) {
  const auto [first, last] = rect;
  check_fits(0 <= first.x && first.x <= last.x && last.x < scene.grid.width() && 0 <= first.y &&
             first.y <= last.y && last.y < scene.grid.height());
}

void focus_on(Scene& scene, Rect rect) {
  check_inside(scene, rect);
  scene.focus = enclosing(scene.focus.value_or(rect), rect);
}

void add_area(Scene& scene, Area area) {
  const auto ink_of = [](const Area& other) { return other.dot.ink; };
  const auto later = std::ranges::upper_bound(scene.areas, area.dot.ink, {}, ink_of);
  scene.areas.insert(later, std::move(area));
}

void add_pin(Scene& scene, Ink ink, Cell cell) {
  check_inside(scene, {cell, cell});
  add_area(scene, {{ink, pale}, std::vector<Rect>{{cell, cell}}});
  scene.pins.push_back({ink, cell});
}

/// Pins a free cell near the middle of a part, so the pin lies in the part whatever its shape.
void pin_part(Scene& scene, Ink ink, const Place& part) {
  std::optional<Rect> bounds;
  for_each_word(scene.grid, part, [&](int y, int word, Word bits) {
    const Rect span{{64 * word + std::countr_zero(bits), y},
                    {64 * word + 63 - std::countl_zero(bits), y}};
    bounds = enclosing(bounds.value_or(span), span);
  });
  if (!bounds) return;
  const Cell middle{(bounds->first.x + bounds->last.x) / 2, (bounds->first.y + bounds->last.y) / 2};
  std::pair<int, Cell> nearest{2 * max_side, {}};
  for_each_word(scene.grid, part, [&](int y, int word, Word bits) {
    const Word east = bits & all_bits << std::clamp(middle.x - 64 * word, 0, 63);
    const int x = 64 * word + (east != 0 ? std::countr_zero(east) : 63 - std::countl_zero(bits));
    nearest = std::min(nearest, {std::abs(x - middle.x) + std::abs(y - middle.y), {x, y}});
  });
  scene.pins.push_back({ink, nearest.second});
}

void add_end(Scene& scene, Ink ink, const Place& place, std::string_view role) {
  if (place.empty()) return;
  check_place(scene.grid, place, role);
  add_area(scene, {{ink, pale}, place});
  for (const Cell cell : Access::cells(place)) scene.pins.push_back({ink, cell});
  for (const Rect& rect : Access::rects(place)) pin_part(scene, ink, rect);
  for (const Mask& mask : Access::masks(place)) pin_part(scene, ink, mask);
}

/// Adds a rectangle of `size` at each corner. Those that follow each other down a column merge.
void add_obstacles(Scene& scene, Dot dot, std::span<const Cell> corners, Size size) {
  if (corners.empty()) return;
  check_inside(scene, {{0, 0}, {size.width - 1, size.height - 1}});
  std::vector<Rect> rects;
  for (const Cell corner : corners) {
    check_inside(scene, {corner, corner});
    const Cell last{corner.x + size.width - 1, corner.y + size.height - 1};
    if (!rects.empty() && rects.back().last == Cell{last.x, last.y - 1}) {
      rects.back().last = last;
    } else {
      rects.push_back({corner, last});
    }
  }
  for (const Rect& rect : rects) focus_on(scene, rect);
  add_area(scene, {dot, std::move(rects)});
}

/// Adds the steps to neighbours with which `moves` begins, and returns how many there are.
std::size_t add_walk(Scene& scene, Cell from, std::span<const Move> moves) {
  Walk walk{from, std::vector<std::uint8_t>(moves.size())};
  std::uint8_t* const steps = walk.steps.data();
  Rect bounds{from, from};
  std::size_t count = 0;
  for (Cell at = from; count < moves.size(); ++count) {
    const auto [kind, to] = moves[count];
    const unsigned across = static_cast<unsigned>(to.x) - at.x + 1;
    const unsigned down = static_cast<unsigned>(to.y) - at.y + 1;
    if (kind != MoveKind::walk || across > 2 || down > 2) break;
    steps[count] = static_cast<std::uint8_t>(across + 4 * down);
    bounds = enclosing(bounds, {to, to});
    at = to;
  }
  focus_on(scene, bounds);
  walk.steps.resize(count);
  walk.steps.shrink_to_fit();
  if (count > 0) scene.walks.push_back(std::move(walk));
  return count;
}

void add_moves(Scene& scene, Cell at, std::span<const Move> moves) {
  // In pieces, since add_walk sets room aside for all that it is given.
  constexpr std::size_t piece = 1 << 14;
  while (!moves.empty()) {
    std::size_t used = add_walk(scene, at, moves.first(std::min(moves.size(), piece)));
    if (used == 0) {
      const auto [kind, to] = moves[used++];
      focus_on(scene, {to, to});
      const Ink ink = kind == MoveKind::slide  ? Ink::slide
                      : kind == MoveKind::jump ? Ink::jump
                                               : Ink::walk;
      scene.leaps.push_back({ink, at, to});
    }
    at = moves[used - 1].to;
    moves = moves.subspan(used);
  }
}

Heat sample_heat(const Grid& grid, std::span<const double> field, double max_cost) {
  const int width = grid.width();
  const int height = grid.height();
  const int scale = image_scale(grid);
  Heat heat{max_cost, scale, divide_up(width, scale), {}};
  const double levels_per_cost = max_cost > 0 ? heat_levels / max_cost : 0;
  const auto first_reached = [&](int left, int top) {
    for (int y = top; y < std::min(top + scale, height); ++y) {
      for (int x = left; x < std::min(left + scale, width); ++x) {
        const double level = field[static_cast<std::size_t>(y) * width + x] * levels_per_cost;
        if (!std::isfinite(level)) continue;
        return static_cast<std::uint8_t>(std::clamp<double>(level, 0, heat_levels - 1));
      }
    }
    return Heat::out_of_reach;
  };
  heat.levels.reserve(static_cast<std::size_t>(heat.width) * divide_up(height, scale));
  for (int top = 0; top < height; top += scale) {
    for (int left = 0; left < width; left += scale) heat.levels.push_back(first_reached(left, top));
  }
  return heat;
}

}  // namespace

Picture::Picture(const Grid& grid) : state_(std::make_unique<State>(State{{grid}})) {}
Picture::Picture(Picture&& other) noexcept = default;
Picture& Picture::operator=(Picture&& other) noexcept = default;
Picture::~Picture() = default;

Picture& Picture::title(std::string text) {
  state_->title = std::move(text);
  return *this;
}

Picture& Picture::ends(const Place& from, const Place& to) {
  add_end(*state_, Ink::start, from, "start");
  add_end(*state_, Ink::goal, to, "goal");
  return *this;
}

Picture& Picture::no_build(const Place& place) {
  check_place(state_->grid, place, "no-build area");
  if (!place.empty()) add_area(*state_, {{Ink::no_build, pale}, place});
  return *this;
}

Picture& Picture::marker(std::string name, Rect area) {
  // A level editor lets objects hang over the map's edge.
  area = {{std::max(area.first.x, 0), std::max(area.first.y, 0)},
          {std::min(area.last.x, state_->grid.width() - 1),
           std::min(area.last.y, state_->grid.height() - 1)}};
  if (area.first.x > area.last.x || area.first.y > area.last.y) return *this;
  state_->labels.push_back({std::move(name), area});
  return *this;
}

Picture& Picture::draw(const RouteResult& result, const MoveOptions& options) {
  const int room = std::min(state_->grid.width(), state_->grid.height());
  if (result.nearest) add_pin(*state_, Ink::nearest, *result.nearest);
  if (!result.from || !result.to) return *this;
  check_fits(options.agent >= 1 && options.agent <= room && options.radius.value_or(0) >= 0 &&
             options.radius.value_or(0) <= room);
  state_->agent = options.agent;
  state_->radius = options.radius;
  focus_on(*state_, {*result.from, *result.from});
  add_moves(*state_, *result.from, result.moves);
  // A square mover's top-left cell is not the end that it covers.
  if (options.agent > 1) return *this;
  add_pin(*state_, Ink::start, *result.from);
  add_pin(*state_, Ink::goal, *result.to);
  return *this;
}

Picture& Picture::draw(const DistanceResult& result) {
  check_fits(std::ssize(result.field) == cell_count(state_->grid));
  if (result.max_cost) state_->heat = sample_heat(state_->grid, result.field, *result.max_cost);
  if (result.farthest) add_pin(*state_, Ink::farthest, *result.farthest);
  return *this;
}

Picture& Picture::draw(const ClearanceResult& result) {
  if (result.gap) {
    add_pin(*state_, Ink::gap, *result.gap);
    focus_on(*state_, {*result.gap, *result.gap});
  }
  if (result.limited_by == LimitedBy::from) state_->tight_end = Ink::start;
  if (result.limited_by == LimitedBy::to) state_->tight_end = Ink::goal;
  return *this;
}

Picture& Picture::draw(const BlockResult& result) {
  if (result.at && result.side) {
    add_obstacles(*state_, {Ink::square, solid}, {&*result.at, 1}, {*result.side, *result.side});
  }
  return *this;
}

Picture& Picture::draw(const PlacementsResult& result) {
  if (result.footprint != Size{1, 1}) {
    add_obstacles(*state_, {Ink::footprint, pale}, result.blocking, result.footprint);
  }
  add_obstacles(*state_, {Ink::position, solid}, result.blocking, {1, 1});
  return *this;
}

Picture& Picture::draw(const CutResult& result) {
  add_obstacles(*state_, {Ink::cut, solid}, result.cells, {1, 1});
  return *this;
}

Picture& Picture::draw(const WallsResult& result, const Place& entrance) {
  check_fits(result.reachable.width() == state_->grid.width() &&
             result.reachable.height() == state_->grid.height());
  add_end(*state_, Ink::start, entrance, "entrance");
  state_->visit = Visit{result.reachable, entrance, result.sealed_cells};
  return *this;
}

std::string Picture::terminal(const TerminalOptions& options) const {
  return write_terminal(*state_, options);
}

std::string Picture::svg() const { return write_svg(*state_); }

std::string Picture::png() const { return write_png(lay_out(*state_)); }

void Picture::save(const std::filesystem::path& path) const {
  const std::string extension = lower_case(path.extension().string());
  if (extension != ".png" && extension != ".svg") {
    throw Error(Error::Code::bad_option, "a picture's name must end in .png or .svg",
                {.file = path.string()});
  }
  const std::string bytes = extension == ".png" ? png() : svg();
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace labyrinth
