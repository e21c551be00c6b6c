#include "help.hpp"

#include "wording.hpp"

namespace labyrinth::cli {
namespace {

constexpr std::size_t line_width = 80;
constexpr std::size_t option_column = 22;
constexpr std::size_t command_column = 15;

/// `text` filled into lines that start at `column`, with `head` to the left of the first.
std::string filled(std::string_view text, std::string head = "", std::size_t column = 0) {
  std::string lines;
  std::string line = std::move(head);
  const auto end_line = [&] {
    lines += line + '\n';
    line.clear();
  };
  if (!line.empty() && line.size() + 2 > column) end_line();
  for (const std::string_view word : split(text, ' ')) {
    if (line.size() > column && line.size() + 1 + word.size() > line_width) end_line();
    line.resize(line.size() > column ? line.size() + 1 : column, ' ');
    line += word;
  }
  end_line();
  return lines;
}

std::string paragraphs(std::string_view text) {
  std::string lines;
  for (const std::string_view paragraph : split(text, '\n')) lines += '\n' + filled(paragraph);
  return lines;
}

std::string section(std::string_view title, const std::vector<Option>& options) {
  if (options.empty()) return "";
  std::string lines = concat("\n", title, ":\n");
  for (const Option& option : options) {
    lines += filled(explanation(option), "  " + label(option), option_column);
  }
  return lines;
}

std::string ending(const Command& command) {
  std::string lines = command.examples.empty() ? "" : "\nExamples:\n";
  for (const auto& [purpose, words] : command.examples) {
    lines += concat("  # ", purpose, "\n  labyrinth ", words, "\n");
  }
  return lines + paragraphs(concat("Exit status: ", command.exit_statuses));
}

}  // namespace

Command program_overview() {
  return {
      .summary = "Exact, fast routes, barriers and walls on grid maps",
      .description =
          "A MAP is a text grid, CSV, PNG, BMP, PBM, PGM or PPM image, ROS map, Moving AI map or "
          "Tiled map, or - for standard input.\n"
          "A PLACE is a cell X,Y (column, then row, from 0 at the top left), a rectangle "
          "X1,Y1:X2,Y2, a marker's name, or metres such as -1.5m,2m on a ROS map. An end that is "
          "not given comes from the map's markers, else the two gaps in its border, else its "
          "corners.",
      .examples = {{"Solve a maze", "route maze.png --picture solved.png"},
                   {"Find the cells that seal a level", "cut level.tmx --from spawn --to exit"},
                   {"Read about one command", "route --help"}},
  };
}

std::string synopsis(const Command& command) {
  std::vector<std::string> parts;
  for (const Option& operand : command.operands) {
    const std::string part = concat(operand.name, operand.repeats ? "..." : "");
    parts.push_back(operand.required ? part : "[" + part + "]");
  }
  for (const OptionGroup& group : command.groups) {
    for (const Option& option : group.options) {
      if (option.required) parts.push_back(label(option) + (option.repeats ? "..." : ""));
    }
  }
  if (!command.groups.empty()) parts.emplace_back("[options]");
  return parts.empty() ? "" : " " + join(parts, " ");
}

std::string label(const Option& option) {
  return concat(option.name, option.value.empty() ? "" : " ", option.value);
}

std::string explanation(const Option& option) {
  return concat(option.help, option.choices.empty() ? "" : ": " + either(option.choices),
                option.repeats && !option.value.empty() ? "; may be repeated" : "");
}

std::string program_help() {
  const Command program = program_overview();
  std::string text = concat(program.summary,
                            ".\n\nUsage: labyrinth COMMAND [arguments]\n"
                            "       labyrinth --help | --version\n\nCommands:\n");
  for (const CommandEntry& entry : commands()) {
    text += filled(entry.define().summary, concat("  ", entry.name), command_column);
  }
  return text + paragraphs(program.description) + ending(program);
}

std::string command_help(const CommandEntry& entry) {
  const Command command = entry.define();
  std::string text =
      concat(command.summary, ".\n\nUsage: labyrinth ", entry.name, synopsis(command), "\n",
             paragraphs(command.description), section("Arguments", command.operands));
  for (const OptionGroup& group : command.groups) text += section(group.title, group.options);
  return text + ending(command);
}

}  // namespace labyrinth::cli
