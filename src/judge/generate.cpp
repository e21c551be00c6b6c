#include "judge/generate.hpp"

#include <utility>

#include "error/mention.hpp"
#include "grid/access.hpp"
#include "grid/kernels.hpp"
#include "labyrinth/walls.hpp"
#include "text/words.hpp"

namespace labyrinth::judge {
namespace {

using detail::mention;

[[noreturn]] void refuse(const std::string& cause) { throw Error(Error::Code::bad_option, cause); }

const Family& family_named(const std::string& name) {
  const auto found = std::ranges::find(families(), name, &Family::name);
  if (found == families().end()) refuse(compose("there is no family {}", detail::in_quotes(name)));
  return *found;
}

Style full_style(const Family& family, const Style& given) {
  const auto choose = [&](std::optional<int> Style::* member, std::string_view option) {
    if (given.*member && !(family.defaults.*member)) {
      refuse(compose("the family '{}' takes no {}", family.name, mention(option)));
    }
    return given.*member ? given.*member : family.defaults.*member;
  };
  return {choose(&Style::density, "density"), choose(&Style::corridor, "corridor"),
          choose(&Style::thickness, "thickness")};
}

void check_recipe(const Recipe& recipe) {
  const auto [width, height] = recipe.size;
  check_cells(width, height, recipe.max_cells);
  if (recipe.problem == Problem::wallpaper && width != height) {
    refuse(compose("a wallpaper case is square, not {} by {}", width, height));
  }
  if (recipe.problem == Problem::banana && width == 1 && height == 1) {
    refuse("a banana case needs two cells, for 'c' and 'p'");
  }
  if (recipe.random_ends && recipe.problem != Problem::banana) {
    refuse(compose("{} needs {}, as no other problem marks its ends", mention("random-ends"),
                   mention("as", "banana")));
  }
  if (recipe.cases != 1 && !recipe.problem) {
    refuse(compose("{} needs {}, since only headers can keep the maps apart", mention("cases"),
                   mention("as")));
  }
}

std::string header_of(const Recipe& recipe) {
  if (!recipe.problem) return "";
  auto [first, second] = recipe.size;
  const Header header = rules_of(*recipe.problem).header;
  if (header == Header::rows_columns) std::swap(first, second);
  return header == Header::side ? compose("{}\n", first) : compose("{} {}\n", first, second);
}

std::pair<Cell, Cell> ends_of(const Recipe& recipe, const Grid& grid) {
  if (!recipe.random_ends) return {{0, 0}, {grid.width() - 1, grid.height() - 1}};
  const Mask reachable = walls(grid, Cell{0, 0}, {.control = recipe.control}).reachable;
  Dice dice(~recipe.seed);
  const auto pick = [&](std::optional<Cell> taken) {
    while (true) {
      const Cell cell = dice.cell(recipe.size);
      if (reachable.contains(cell) && cell != taken) return cell;
    }
  };
  const Cell start = pick(std::nullopt);
  return {start, pick(start)};
}

void append_row(std::string& text, const Grid& grid, int y, const Rules& rules) {
  const auto width = static_cast<std::size_t>(grid.width());
  text.append(width + 1, '\n');
  const std::span row(reinterpret_cast<std::uint8_t*>(&text[text.size() - width - 1]), width);
  detail::unpack_bits(detail::free_rows(grid).row(y), row);
  const std::uint8_t free = rules.free;
  const std::uint8_t wall = rules.wall;
  for (std::uint8_t& cell : row) cell = cell != 0 ? free : wall;
}

}  // namespace

Grid generate_grid(const Recipe& recipe) {
  const Family& family = family_named(recipe.family);
  const Style style = full_style(family, recipe.style);
  check_recipe(recipe);
  const auto [width, height] = recipe.size;
  detail::Monitor monitor(recipe.control, std::int64_t{width} * height);
  Canvas canvas(recipe.turned ? Size{height, width} : recipe.size, monitor);
  Dice dice(recipe.seed);
  family.draw(canvas, style, dice);
  if (recipe.problem == Problem::wallpaper) {
    canvas.dig(0, 0, 1, 1);
    canvas.dig(canvas.width() - 1, canvas.height() - 1, 1, 1);
  } else if (!family.joins_corners) {
    dig_trail(canvas, *style.corridor, dice);
  }
  detail::Bitmap free = std::move(canvas).take();
  return detail::Access::make_grid(recipe.turned ? free.transposed() : std::move(free));
}

void generate(const Recipe& recipe, const std::function<void(std::string_view)>& write) {
  constexpr std::size_t piece_size = std::size_t{64} << 10;
  const Rules& rules = rules_of(recipe.problem.value_or(Problem::minotaur));
  std::string text;
  Recipe one = recipe;
  for (std::int64_t index = 0; index < recipe.cases; ++index, ++one.seed) {
    const Grid grid = generate_grid(one);
    const auto [start, goal] = ends_of(one, grid);
    text += header_of(one);
    for (int y = 0; y < grid.height(); ++y) {
      const std::size_t row = text.size();
      append_row(text, grid, y, rules);
      if (rules.marked_ends && y == start.y) text[row + start.x] = start_mark;
      if (rules.marked_ends && y == goal.y) text[row + goal.x] = goal_mark;
      if (text.size() < piece_size) continue;
      write(text);
      text.clear();
    }
  }
  write(text);
}

}  // namespace labyrinth::judge
