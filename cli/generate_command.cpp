#include <charconv>
#include <cmath>
#include <limits>

#include "commands.hpp"
#include "judge/generate.hpp"
#include "judge_options.hpp"
#include "streams.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

std::optional<judge::Millionths> density_of(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("--density");
  if (!text) return std::nullopt;
  double share = -1;
  const char* end = text->data() + text->size();
  if (std::from_chars(text->data(), end, share).ptr != end || !(share >= 0 && share <= 1)) {
    throw UsageError(concat("--density must be from 0 to 1, such as 0.35, not '", *text, "'"));
  }
  return static_cast<judge::Millionths>(std::lround(share * judge::certain));
}

std::optional<int> cells_of(const Arguments& arguments, std::string_view name) {
  const std::optional<std::int64_t> cells = arguments.integer(name, 1, max_side);
  return cells ? std::optional(static_cast<int>(*cells)) : std::nullopt;
}

int run(const Arguments& arguments) {
  judge::Recipe recipe{
      .family = *arguments.text("FAMILY"),
      .size = *arguments.size("--size"),
      .seed = static_cast<std::uint64_t>(arguments.integer("--seed", 0, largest).value_or(1)),
      .style = {density_of(arguments), cells_of(arguments, "--corridor"),
                cells_of(arguments, "--thickness")},
      .turned = arguments.has("--turn"),
      .random_ends = arguments.has("--random-ends"),
      .cases = arguments.integer("--cases", 1, largest).value_or(1),
      .max_cells = judge_options(arguments).max_cells,
  };
  if (const auto name = arguments.text("--as")) recipe.problem = judge::problem_named(*name);
  judge::generate(recipe, print);
  return exit_answered;
}

}  // namespace

Command generate_command() {
  std::vector<std::string_view> names;
  for (const judge::Family& family : judge::families()) names.push_back(family.name);
  return {
      .summary = "Print a seeded test map, the same bytes on every platform",
      .description =
          "The top-left and bottom-right cells are free, and a walk joins them. A wallpaper case "
          "promises no such walk, so none is dug for it.",
      .operands =
          {{.name = "FAMILY", .help = "The kind of map", .choices = names, .required = true}},
      .groups =
          {{"Map",
            {{.name = "--size", .value = "WxH", .help = "Width and height", .required = true},
             {"--seed", "N", "Which map of the family; by default 1"},
             {"--density", "SHARE", "How much is wall, from 0 to 1: noise, braid, caves, canyon"},
             {"--corridor", "N", "The width of corridors, doors, or the trail between the corners"},
             {"--thickness", "N", "The thickness of walls"},
             {"--turn", "", "Swap the pattern's rows and columns, keeping the size"},
             {"--max-cells", "N", "Refuse to draw more than N cells; by default 1073741824"}}},
           {"Cases",
            {{"--as", "PROBLEM", "Print a case of this problem, not bare rows", problem_names()},
             {"--cases", "N", "Print N cases, with seeds counting up"},
             {"--random-ends", "", "Put banana's 'c' and 'p' anywhere, not in the corners"}}}},
      .examples = {{"A maze to try the other commands on", "generate maze --size 41x21 --seed 7"},
                   {"A full-size test",
                    "generate noise --size 1000x1000 --density 0.38 --as banana"}},
      .exit_statuses = "0 printed; 2 bad usage.",
      .run = run,
  };
}

}  // namespace labyrinth::cli
