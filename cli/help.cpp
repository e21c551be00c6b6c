#include "help.hpp"

#include <utility>

#include "console.hpp"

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
  for (const std::string_view word : split(text, " ")) {
    if (line.size() > column && line.size() + 1 + word.size() > line_width) end_line();
    line.resize(line.size() > column ? line.size() + 1 : column, ' ');
    line += word;
  }
  end_line();
  return lines;
}

std::string paragraphs(std::string_view text) {
  std::string lines;
  for (const std::string_view paragraph : split(text, "\n")) lines += '\n' + filled(paragraph);
  return lines;
}

std::string option_lines(std::span<const Option> options) {
  std::string lines;
  for (const Option& option : options) {
    lines += filled(explanation(option), "  " + label(option), option_column);
  }
  return lines;
}

std::string ending(const Usage& command) {
  std::string lines = command.examples.empty() ? "" : "\nExamples:\n";
  for (const auto& [purpose, words] : command.examples) {
    lines += compose("  # {}\n  labyrinth {}\n", purpose, words);
  }
  return lines + paragraphs(compose("Exit status: {}", command.exit_statuses));
}

}  // namespace

Usage program_overview() {
  return {
      .name = "labyrinth",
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

std::string synopsis(const Usage& command) {
  std::vector<std::string> parts;
  for (const Option& operand : command.operands) {
    const std::string part = compose("{}{}", operand.name, operand.repeats ? "..." : "");
    parts.push_back(command.is_required(operand) ? part : "[" + part + "]");
  }
  for (const Option* option : command.options()) {
    if (command.is_required(*option))
      parts.push_back(label(*option) + (option->repeats ? "..." : ""));
  }
  if (!command.groups.empty()) parts.emplace_back("[options]");
  return parts.empty() ? "" : " " + join(parts, " ");
}

std::string label(const Option& option) {
  return option.is_operand() ? std::string(option.name) : as_flag(option.name, option.value);
}

std::string explanation(const Option& option) {
  std::string text(option.help);
  if (option.choices != nullptr) text += ": " + either(option.choices());
  // A larger limit is only a guard, and would be noise here.
  if (option.most < max_side) text += compose(" ({} to {})", option.least, option.most);
  if (!option.fallback.empty()) text += compose("; by default {}", option.fallback);
  return option.repeats && !option.is_operand() ? text + "; may be repeated" : text;
}

std::string program_help() {
  const Usage program = program_overview();
  std::string text = compose(
      "{}.\n\nUsage: labyrinth COMMAND [arguments]\n"
      "       labyrinth --help | --version\n\nCommands:\n",
      program.summary);
  for (const Usage* command : all_usages()) {
    text += filled(command->summary, compose("  {}", command->name), command_column);
  }
  return text + paragraphs(program.description) + ending(program);
}

std::string command_help(const Usage& command) {
  std::string text = compose("{}.\n\nUsage: labyrinth {}{}\n{}", command.summary, command.name,
                             synopsis(command), paragraphs(command.description));
  if (!command.operands.empty()) text += "\nArguments:\n" + option_lines(command.operands);
  std::string_view title;
  for (const std::string_view id : command.groups) {
    const OptionGroup& group = option_group(id);
    if (std::exchange(title, group.title) != group.title) text += compose("\n{}:\n", title);
    text += option_lines(group.options);
  }
  return text + ending(command);
}

}  // namespace labyrinth::cli
