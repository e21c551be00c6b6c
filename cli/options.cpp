#include "options.hpp"

#include <limits>

namespace labyrinth::cli {
namespace {

constexpr int most_threads = 1024;

Option place_option(std::string_view name, std::string_view help) {
  return {.name = name, .value = "PLACE", .help = help, .repeats = true};
}

int read_int(const Arguments& arguments, std::string_view name, int least, int most) {
  return static_cast<int>(arguments.integer(name, least, most).value_or(least));
}

MoveOptions read_moves(const Arguments& arguments) {
  if (arguments.has("--agent") && arguments.has("--radius")) {
    throw UsageError("--agent and --radius cannot be combined: a mover is square or round");
  }
  return {.slides = read_int(arguments, "--slides", 0, max_budget),
          .jump_energy = read_int(arguments, "--jump-energy", 0, max_budget),
          .edge = arguments.text("--edge") == "wall" ? Edge::wall : Edge::cliff,
          .diagonal = arguments.has("--diagonal"),
          .agent = read_int(arguments, "--agent", 1, max_side)};
}

LoadOptions read_load(const Arguments& arguments) {
  constexpr std::int64_t most_cells = std::int64_t{max_side} * max_side;
  return {
      .format = arguments.text("--format").value_or(""),
      .wall = arguments.text("--wall"),
      .free = arguments.text("--free"),
      .invert = arguments.has("--invert"),
      .layers = arguments.texts("--layer"),
      .unknown = arguments.text("--unknown") == "free" ? Unknown::free : Unknown::wall,
      .max_cells =
          arguments.integer("--max-cells", 1, most_cells).value_or(LoadOptions{}.max_cells),
  };
}

}  // namespace

OptionGroup start_options() {
  return {"Ends",
          {place_option("--from",
                        "The start: a cell X,Y (column and row, from 0), a rectangle X1,Y1:X2,Y2, "
                        "a marker's name, or metres such as -1.5m,2m. By default the map's start "
                        "marker, else the first of two gaps in its border, else its top left")}};
}

OptionGroup end_options() {
  OptionGroup group = start_options();
  group.options.push_back(place_option("--to", "The goal, given or found as for --from"));
  return group;
}

OptionGroup move_options() {
  return {"Moves",
          {{"--slides", "N", "Allow N slides, each to the last free cell before a wall (0 to 255)"},
           {"--jump-energy", "N", "Allow jumps over N wall cells in all (0 to 255)"},
           {"--edge",
            "KIND",
            "Whether the map's edge forbids a slide, as by default, or stops it",
            {"cliff", "wall"}},
           {"--diagonal", "", "Allow diagonal walks, where both side cells are free"},
           {"--agent", "N", "Move an N by N square"},
           {"--radius", "R", "Move a disc of radius R, in cells or in metres such as 0.3m"}}};
}

OptionGroup clearance_options() {
  return {"Clearance", {{"--round", "", "Measure the radius of a disc, not the side of a square"}}};
}

OptionGroup build_options() {
  return {"Building",
          {place_option("--no-build", "Cells on which nothing may stand"),
           {"--margin", "N", "Also protect every cell within N walking steps of either end"}}};
}

OptionGroup footprint_options() {
  return {"Placements",
          {{"--footprint", "WxH", "The size of the building"},
           {"--each", "", "A position blocks as soon as one --from place loses every goal"}}};
}

OptionGroup wall_options() {
  return {"Walls",
          {place_option("--entrance", "A start beside which the map's edge is open"),
           {"--cell-size", "LENGTH", "The length of one face; by default 1, or the resolution"},
           {"--height", "LENGTH", "The height of the walls; by default 1"},
           {"--outline", "", "Trace the walls as closed loops of corner points"},
           {"--pockets", "", "List the sealed pockets, largest first"}}};
}

OptionGroup load_options() {
  return {"Reading the map",
          {{"--format", "NAME", "The format, where the content misleads", format_names()},
           {"--wall", "VALUES", "What counts as wall: characters, or numbers such as 1,5-9"},
           {"--free", "VALUES", "What counts as free"},
           {"--invert", "", "Swap walls and free cells"},
           {.name = "--layer", .value = "NAME", .help = "A Tiled layer of walls", .repeats = true},
           {"--unknown",
            "KIND",
            "Whether a ROS map's unknown cells block, as by default",
            {"wall", "free"}}}};
}

OptionGroup limit_options() {
  return {
      "Limits",
      {{"--threads", "N", "Use at most N threads; by default one for each core"},
       {"--max-cells", "N", "Refuse a map of more than N cells; by default 1073741824"},
       {"--max-memory", "SIZE", "Refuse a search that needs more, such as 512M; by default 8G"}}};
}

Settings::Settings(const Arguments& arguments)
    : from(arguments.texts("--from")),
      to(arguments.texts("--to")),
      moves(read_moves(arguments)),
      radius(arguments.text("--radius")),
      budgets(arguments.has("--budgets")),
      round(arguments.has("--round")),
      no_build(arguments.texts("--no-build")),
      margin(read_int(arguments, "--margin", 0, std::numeric_limits<int>::max())),
      footprint(arguments.size("--footprint")),
      each(arguments.has("--each")),
      entrance(arguments.texts("--entrance")),
      cell_size(arguments.length("--cell-size")),
      height(arguments.length("--height").value_or(1)),
      outline(arguments.has("--outline")),
      pockets(arguments.has("--pockets")),
      load(read_load(arguments)),
      control{.threads = read_int(arguments, "--threads", 0, most_threads),
              .max_memory = arguments.bytes("--max-memory").value_or(Control{}.max_memory)} {}

}  // namespace labyrinth::cli
