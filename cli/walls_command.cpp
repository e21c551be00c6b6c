#include "commands.hpp"
#include "question.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

void write_outline(Writer& out, const std::vector<Cell>& corners) { list_of(corners).write(out); }

void write_pocket(Writer& out, const Pocket& pocket) {
  out << R"({"at":)" << pocket.at << R"(,"size":)" << pocket.size << "}";
}

std::string pocket_lines(const std::vector<Pocket>& pockets) {
  const auto describe = [](const Pocket& pocket) {
    return concat("  ", counted(pocket.size, "cell"), " at ", to_text(pocket.at));
  };
  return concat(" in ", counted(std::ssize(pockets), "pocket"), ":\n",
                first_few(pockets, "\n", describe));
}

std::string summarise(const WallsResult& result, const Subject& subject) {
  const bool metres = subject.map.frame && !subject.settings.cell_size;
  std::string text =
      concat(counted(result.faces, "wall face"), " within reach: length ", to_text(result.length),
             metres ? "m" : "", ", area ", to_text(result.area), metres ? " square metres" : "",
             ".\n", counted(result.reachable_cells, "cell"), " reachable, ");
  if (result.sealed_cells == 0) {
    text += "none sealed off.\n";
  } else {
    text +=
        to_text(result.sealed_cells) + " sealed off" +
        (subject.settings.pockets ? pocket_lines(result.pockets) : " (--pockets lists them).\n");
  }
  if (!subject.settings.outline) return text;
  return concat(text, counted(std::ssize(result.outlines), "outline"),
                " (--json lists the corners).\n");
}

Answer ask(const Subject& subject) {
  const Settings& settings = subject.settings;
  const std::optional<Frame>& frame = subject.map.frame;
  const WallsOptions options{
      .entrance = subject.place(settings.entrance),
      .cell_size = settings.cell_size.value_or(frame ? frame->resolution : 1),
      .height = settings.height,
      .outline = settings.outline,
      .pockets = settings.pockets,
      .control = subject.control};
  Answer answer;
  if (settings.entrance.empty() || !settings.from.empty()) answer.from = subject.from();
  const WallsResult& result = answer.keep(walls(subject.map.grid, answer.from.place, options));
  answer.from.place.add(options.entrance);
  answer.fields = {{"faces", result.faces},
                   {"length", result.length},
                   {"area", result.area},
                   {"reachable_cells", result.reachable_cells},
                   {"sealed_cells", result.sealed_cells}};
  if (options.outline)
    answer.fields.push_back({"outlines", list_of(result.outlines, write_outline)});
  if (options.pockets) answer.fields.push_back({"pockets", list_of(result.pockets, write_pocket)});
  answer.summary = summarise(result, subject);
  answer.draw = [&result, options](Picture& picture) { picture.draw(result, options.entrance); };
  return answer;
}

}  // namespace

Question walls_question() {
  return {"walls",
          {{"faces"},
           {"length"},
           {"area"},
           {"reachable_cells"},
           {"sealed_cells"},
           {.name = "outlines", .needs = "--outline"},
           {.name = "pockets", .needs = "--pockets"}},
          ask};
}

Command walls_command() {
  return with_map_options({
      .summary = "Measure the walls that a visitor can reach, and the cells sealed off",
      .description =
          "The visitor starts from each --from and --entrance place. The map's edge is a wall, "
          "except beside an entrance. Counting faces is exact for tile maps, and overstates a "
          "scanned 45-degree wall by 41%.",
      .groups = {start_options(), wall_options()},
      .examples = {{"Find the rooms that no player can enter", "walls level.txt --pockets"},
                   {"Order wallpaper", "walls hall.txt --entrance 0,0 --cell-size 3 --height 2.5"}},
      .exit_statuses = "0 answered; 2 bad input or usage.",
      .run = [](const Arguments& arguments) { return run_question(arguments, ask); },
  });
}

}  // namespace labyrinth::cli
