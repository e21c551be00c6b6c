#include "console.hpp"
#include "help.hpp"
#include "labyrinth/version.hpp"

namespace labyrinth::cli {
namespace {

/// One line of text, in which roff finds no request or escape.
std::string roff(std::string_view text) {
  std::string line = "\\&";
  for (const char letter : text) {
    if (letter == '\\') {
      line += "\\e";
    } else if (letter == '\'') {
      line += "\\(aq";
    } else {
      if (letter == '-') line += '\\';
      line += letter;
    }
  }
  return line + '\n';
}

std::string roff_paragraphs(std::string_view text) {
  std::string page;
  for (const std::string_view paragraph : split(text, "\n")) page += ".PP\n" + roff(paragraph);
  return page;
}

std::string option_list(std::span<const Option> options) {
  std::string page;
  for (const Option& option : options) {
    page += ".TP\n.B " + roff(label(option)) + roff(explanation(option));
  }
  return page;
}

std::string example_list(const Usage& command) {
  std::string page;
  for (const auto& [purpose, words] : command.examples) {
    page += ".PP\n" + roff(compose("{}:", purpose)) + ".RS\n.nf\n" +
            roff(compose("labyrinth {}", words)) + ".fi\n.RE\n";
  }
  return page;
}

std::string command_section(const Usage& command) {
  std::string page = ".SS " + roff(compose("labyrinth {}{}", command.name, synopsis(command))) +
                     roff(compose("{}.", command.summary)) + roff_paragraphs(command.description) +
                     option_list(command.operands);
  for (const std::string_view id : command.groups) page += option_list(option_group(id).options);
  return page + example_list(command) +
         roff_paragraphs(compose("Exit status: {}", command.exit_statuses));
}

constexpr Option variables[] = {
    {.name = "NO_COLOR", .help = "When not empty, draw without colour"},
    {.name = "COLUMNS, LINES", .help = "The room for a drawing in the terminal"},
    {.name = "LABYRINTH_SIMD", .help = "Force a back end: avx2 or portable"}};

}  // namespace

const Usage& manual_usage() {
  static const Usage usage{
      .name = "manual",
      .summary = "Print the manual page",
      .examples = {{"Read it without installing it", "manual | man -l -"}},
      .exit_statuses = "0 printed; 2 bad usage.",
  };
  return usage;
}

int run_manual(const Arguments& /*arguments*/) {
  const Usage program = program_overview();
  std::string page = compose(
      ".TH LABYRINTH 1 \"\" \"labyrinth {}\" \"User Commands\"\n.nh\n.ad l\n"
      ".SH NAME\nlabyrinth \\- {}\n.SH SYNOPSIS\n.B labyrinth\n.I COMMAND\n[arguments]\n"
      ".SH DESCRIPTION\n{}.SH COMMANDS\n",
      version(), program.summary, roff_paragraphs(program.description));
  for (const Usage* command : all_usages()) page += command_section(*command);
  print(page + ".SH ENVIRONMENT\n" + option_list(variables) + ".SH EXAMPLES\n" +
        example_list(program));
  return exit_answered;
}

}  // namespace labyrinth::cli
