// Every option of every command. A command names the groups that it takes.

#include "labyrinth/map.hpp"
#include "labyrinth/route.hpp"
#include "query/contest.hpp"
#include "query/options.hpp"

namespace labyrinth::query {
namespace {
namespace table {

using enum Type;
using Words = std::vector<std::string_view>;

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

constexpr Option repeated(Option option) {
  option.repeats = true;
  return option;
}

/// It takes two values, and repeats.
constexpr Option paired(Option option, Type second) {
  option.second = second;
  return repeated(option);
}

constexpr Option for_program(Option option) {
  option.program_only = true;
  return option;
}

constexpr Option for_reader(Option option) {
  option.reader_only = true;
  return option;
}

constexpr Option or_metres(Option option) {
  option.takes_metres = true;
  return option;
}

constexpr Option one_of(Option option, Words (*choices)()) {
  option.choices = choices;
  return option;
}

// A row is: name, type, the value's name, help, default, least, most.
// clang-format off
constexpr Option start[] = {
  repeated({"from", place, "PLACE",
            "The start: a cell X,Y (column and row, from 0), a rectangle X1,Y1:X2,Y2, a marker's "
            "name, a symbol, or metres such as -1.5m,2m. By default the map's start marker, else "
            "the first of two gaps in its border, else its top left"}),
};
constexpr Option goal[] = {
  repeated({"to", place, "PLACE", "The goal, given or found as for --from"}),
};

constexpr Option margin[] = {
  or_metres({"margin", whole, "N",
             "Widen both ends by N walking steps, or by metres such as 0.5m", "0"}),
};

constexpr Option moves[] = {
  {"slides", whole, "N", "Allow N slides, each to the last free cell before a wall", "0", 0, max_budget},
  {"jump-energy", whole, "N", "Allow jumps over N wall cells in all", "0", 0, max_budget},
  one_of({"edge", word, "KIND", "Whether the map's edge forbids a slide or stops it", "cliff"},
         [] { return Words{"cliff", "wall"}; }),
  {"diagonal", flag, "", "Allow diagonal walks"},
  one_of({"corners", word, "RULE",
          "Whether a diagonal walk needs both of its side cells free, one, or none", "avoid"},
         [] { return Words{"avoid", "cut", "squeeze"}; }),
  or_metres({"agent", size, "WxH", "Move a rectangle, or with one number a square", "1"}),
  {"radius", length, "R", "Move a disc of radius R, in cells or in metres such as 0.3m"},
  {"keep-away", length, "D", "Make cells up to five times as costly within D of a wall"},
};
constexpr Option smoothing[] = {
  {"smooth", flag, "", "Add waypoints: a few straight legs that cost no more than the route"},
};
constexpr Option rules[] = {
  repeated({"ice", cells, "CELLS", "A walk that enters these goes on until something stops it"}),
  repeated({"holes", cells, "CELLS", "No move that enters one of these is made"}),
  paired({"exit-to", cells, "CELLS SIDES",
          "Steps leave these only by SIDES: a list of north, east, south and west, or none, or "
          "own for a property's value"}, text),
  paired({"enter-from", cells, "CELLS SIDES", "Steps enter these only by SIDES"}, text),
  {"arrows", flag, "", "In text, ^ > v < are left only the way they point"},
  paired({"door", cells, "CELLS KEYS", "These are shut until any cell of KEYS is reached"}, cells),
  repeated({"lock", cells, "CELLS", "Each is shut until a walk into it uses up a key"}),
  repeated({"lock-key", cells, "CELLS", "Each gives one key for the locks"}),
  {"keys", whole, "N", "The keys for the locks that are held at the start", "0"},
  paired({"link", cells, "FROM TO",
          "From any cell of FROM, one move may go to any cell of TO, or with own to the place "
          "that a property names"}, cells),
};
constexpr Option targets[] = {
  repeated({"target", place, "PLACE", "A target, as --to is, but never the goal of another question"}),
  {"beside", flag, "", "A cell that shares a side with a target will do"},
};
constexpr Option costs[] = {
  {"weighted", flag, "", "Each cell costs its own digit, number or grey level"},
  paired({"cost", cells, "CELLS N",
          "These cost N, or with own their number in a property or a file; later ones win"}, cost),
};
constexpr Option cost_rule[] = {
  one_of({"cost-rule", word, "RULE",
          "Whether a walk pays for the cell that it enters, or the mean of both", "enter"},
         [] { return Words{"enter", "mean"}; }),
};
constexpr Option more_routes[] = {
  {"budgets", flag, "", "Add the cost under each smaller allowance"},
  {"scenarios", path, "FILE", "Run a Moving AI scenario file, and count the costs that differ"},
};
constexpr Option preparing[] = {
  {"prepare", flag, "", "Index the map first, which pays when the routes are many"},
};
constexpr Option field[] = {
  for_program({"csv", path, "FILE",
               "Write every cost, or inf where there is no way; - is standard output"}),
  for_program({"npy", path, "FILE", "Write the same as a NumPy array"}),
};
constexpr Option flow[] = {
  repeated({"to", place, "PLACE", "Give the costs to this place instead, and each cell's first step"}),
  for_program({"flow", path, "FILE",
               "Write those steps: as compass points in CSV, or in a .npy file as dx and dy"}),
};

constexpr Option clearance[] = {
  {"round", flag, "", "Measure the radius of a disc, not the side of a square"},
};

constexpr Option building[] = {
  repeated({"no-build", place, "PLACE", "Cells on which nothing may stand"}),
};
constexpr Option placements[] = {
  or_metres({"footprint", size, "WxH", "The size of the building, in cells or as 2x1.5m"}),
  {"each", flag, "", "A position blocks as soon as one --from place loses every goal"},
  {"detours", flag, "", "List the positions that make the walk longer, costliest first"},
};

constexpr Option walls[] = {
  repeated({"entrance", place, "PLACE", "A start beside which the map's edge is open"}),
  {"cell-size", measure, "LENGTH", "The length of one face; by default 1, or the resolution"},
  {"height", measure, "LENGTH", "The height of the walls", "1"},
  {"outline", flag, "", "Trace the walls as closed loops of corner points"},
  {"pockets", flag, "", "List the sealed pockets, largest first"},
};

constexpr Option output[] = {
  for_program({"json", flag, "", "Print one JSON object in place of the summary"}),
  {"picture", path, "FILE", "Draw the answer in a .png or .svg file"},
  for_program({"no-drawing", flag, "", "Print the summary without the map"}),
};

constexpr Option reading[] = {
  {"config", path, "FILE", "Take options from a TOML file, by their long names; those given here win"},
  for_reader(one_of({"format", text, "NAME", "The format, where the content misleads"}, format_names)),
  for_reader({"wall", values, "VALUES", "What counts as wall: characters, or numbers such as 1,5-9"}),
  for_reader({"free", values, "VALUES", "What counts as free"}),
  for_reader({"invert", flag, "", "Swap walls and free cells"}),
  {"inside", flag, "", "Close all that lies outside the outline of a maze"},
  repeated({"close", cells, "CELLS",
            "Add walls: VALUES, at:PLACE, layer:NAME, property:NAME, property:NAME=VALUE, "
            "tileset:NAME:IDS, or another map's walls as file:PATH"}),
  repeated({"open", cells, "CELLS", "Remove walls. This and --close apply in the order given"}),
  for_reader(repeated({"layer", text, "NAME", "A Tiled or LDtk layer of walls"})),
  for_reader({"level", text, "NAME", "The level of an LDtk project"}),
  for_reader(one_of({"unknown", word, "KIND", "Whether a ROS map's unknown cells block", "wall"},
                    [] { return Words{"wall", "free"}; })),
};
constexpr Option naming[] = {
  repeated({"named", cells, "CELLS",
            "What later questions' rules and costs will name: its values join the legend, as free"}),
};

constexpr Option map_limit[] = {
  {"max-cells", whole, "N", "Refuse a map of more than N cells", "1073741824", 1,
   std::int64_t{max_side} * max_side},
};
constexpr Option search_limits[] = {
  {"threads", whole, "N", "Use at most N threads, or with 0 one for each core", "0", 0, 1024},
  {"max-memory", bytes, "SIZE", "Refuse a search that needs more, such as 512M", "8G"},
};

constexpr Option checking[] = {
  repeated({"require", requirement, "EXPR", "What must hold on every map"}),
  for_program({"json", flag, "", "Print one JSON object for each map in place of the table"}),
  {"pictures", path, "DIR", "Draw each failure in this folder"},
};

constexpr Option validating[] = {
  {"strict", flag, "", "Enforce the statement's bounds, promises and exact layout"},
  for_program({"kattis", flag, "", "As --strict, but exit 42 for valid input and 43 for invalid"}),
};
constexpr Option judging_systems[] = {
  for_program({"kattis", flag, "", "Use the problem package format's arguments and statuses"}),
  {"testset", text, "NAME", "Ignored; testlib's callers pass it"},
  {"group", text, "NAME", "Ignored; testlib's callers pass it"},
};
constexpr Option pattern[] = {
  {"size", size, "WxH", "Width and height"},
  {"seed", whole, "N", "Which map of the family", "1", 0, largest},
  {"density", share, "SHARE", "How much is wall, from 0 to 1: noise, braid, caves, canyon"},
  {"corridor", whole, "N", "The width of corridors, doors, or the trail between the corners", "", 1, max_side},
  {"thickness", whole, "N", "The thickness of walls", "", 1, max_side},
  {"turn", flag, "", "Swap the pattern's rows and columns, keeping the size"},
};
constexpr Option cases[] = {
  one_of({"as", word, "PROBLEM", "Print a case of this problem, not bare rows"}, problem_names),
  {"cases", whole, "N", "Print N cases, with seeds counting up", "1", 1, largest},
  {"random-ends", flag, "", "Put banana's 'c' and 'p' anywhere, not in the corners"},
};

constexpr OptionGroup groups[] = {
  {"start", "Ends", start},
  {"goal", "Ends", goal},
  {"margin", "Ends", margin},
  {"moves", "Moves", moves},
  {"costs", "Costs", costs},
  {"cost rule", "Costs", cost_rule},
  {"rules", "Rules", rules},
  {"targets", "Targets", targets},
  {"smoothing", "More answers", smoothing},
  {"more routes", "More answers", more_routes, false},
  {"preparing", "More answers", preparing, false},
  {"field", "Every cost", field, false},
  {"flow", "Flow fields", flow, false},
  {"clearance", "Clearance", clearance},
  {"building", "Building", building},
  {"placements", "Placements", placements},
  {"walls", "Walls", walls},
  {"output", "Output", output, false},
  {"reading", "Reading the map", reading},
  {"naming", "Reading the map", naming},
  {"map limit", "Limits", map_limit},
  {"search limits", "Limits", search_limits},
  {"checking", "Checking", checking},
  {"validating", "Validating", validating},
  {"judging systems", "Judging systems", judging_systems},
  {"pattern", "Map", pattern},
  {"cases", "Cases", cases},
};
// clang-format on

}  // namespace table
}  // namespace

std::span<const OptionGroup> option_groups() { return table::groups; }

}  // namespace labyrinth::query
