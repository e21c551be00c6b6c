#include "query/questions/all.hpp"
#include "query/questions/define.hpp"

namespace labyrinth::query {

template <>
constexpr std::string_view record_name<Pocket> = "Pocket";
template <>
constexpr auto record<Pocket> =
    std::tuple(std::pair("at", &Pocket::at), std::pair("size", &Pocket::size));

namespace {

/// An entrance takes the place of the start that the map suggests.
void find_visitor(Subject& subject) {
  const Arguments& arguments = subject.arguments;
  if (arguments.has("from") || !arguments.has("entrance")) find_start(subject);
  subject.start.taken = true;
}

WallsResult solve_walls(const Subject& subject) {
  const Arguments& arguments = subject.arguments;
  const std::optional<Frame>& frame = subject.map.frame;
  return walls(
      subject.map.grid, subject.start.place,
      {.entrance = subject.place("entrance"),
       .cell_size = arguments.value("cell-size").number().value_or(frame ? frame->resolution : 1),
       .height = *arguments.value("height").number(),
       .outline = arguments.has("outline"),
       .pockets = arguments.has("pockets"),
       .control = subject.control});
}

std::string sealed_lines(const WallsResult& result, bool with_pockets) {
  if (result.sealed_cells == 0) return "none sealed off.\n";
  if (!with_pockets) return compose("{} sealed off (--pockets lists them).\n", result.sealed_cells);
  const auto describe = [](const Pocket& pocket) {
    return compose("  {} at {}", counted(pocket.size, "cell"), to_text(pocket.at));
  };
  return compose("{} sealed off in {}:\n{}", result.sealed_cells,
                 counted(std::ssize(result.pockets), "pocket"),
                 first_few(result.pockets, "\n", describe));
}

std::string summarise_walls(const WallsResult& result, const Subject& subject) {
  const Arguments& arguments = subject.arguments;
  const bool metres = subject.map.frame && !arguments.has("cell-size");
  std::string text = compose(
      "{} within reach: length {}{}, area {}{}.\n{} reachable, {}",
      counted(result.faces, "wall face"), to_text(result.length), metres ? "m" : "",
      to_text(result.area), metres ? " square metres" : "", counted(result.reachable_cells, "cell"),
      sealed_lines(result, arguments.has("pockets")));
  if (!arguments.has("outline")) return text;
  return compose("{}{} (--json lists the corners).\n", text,
                 counted(std::ssize(result.outlines), "outline"));
}

void draw_walls(const WallsResult& result, const Subject& subject, Picture& picture) {
  const Place entrance = subject.place("entrance");
  picture.ends(entrance, {}).draw(result, entrance);
}

Usage walls_usage() {
  return map_usage({
      .name = "walls",
      .summary = "Measure the walls that a visitor can reach, and the cells sealed off",
      .description =
          "The visitor starts from each --from and --entrance place. The map's edge is a wall, "
          "except beside an entrance. Counting faces is exact for tile maps, and overstates a "
          "scanned 45-degree wall by 41%.",
      .groups = {"start", "walls"},
      .examples = {{"Find the rooms that no player can enter", "walls level.txt --pockets"},
                   {"Order wallpaper", "walls hall.txt --entrance 0,0 --cell-size 3 --height 2.5"}},
      .exit_statuses = "0 answered; 2 bad input or usage.",
  });
}

}  // namespace

const Question& walls_question() {
  const Members<WallsResult> member;
  static const Question question{
      .usage = walls_usage(),
      .find_ends = find_visitor,
      .methods = methods(solve_walls, summarise_walls, draw_walls),
      .keys = {{"faces", member(&WallsResult::faces)},
               {"length", member(&WallsResult::length)},
               {"area", member(&WallsResult::area)},
               {"reachable_cells", member(&WallsResult::reachable_cells)},
               {"sealed_cells", member(&WallsResult::sealed_cells)},
               {.name = "outlines",
                .source = member(&WallsResult::outlines),
                .needs = "outline",
                .shown = Key::Shown::if_asked},
               {.name = "pockets",
                .source = member(&WallsResult::pockets),
                .needs = "pockets",
                .shown = Key::Shown::if_asked},
               {.name = "reachable",
                .source = member(&WallsResult::reachable),
                .shown = Key::Shown::in_bindings}},
  };
  return question;
}

}  // namespace labyrinth::query
