#include "commands.hpp"
#include "help.hpp"
#include "labyrinth/version.hpp"
#include "streams.hpp"
#include "wording.hpp"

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

std::string paragraphs(std::string_view text) {
  std::string page;
  for (const std::string_view paragraph : split(text, '\n')) page += ".PP\n" + roff(paragraph);
  return page;
}

std::string option_list(const std::vector<Option>& options) {
  std::string page;
  for (const Option& option : options) {
    page += ".TP\n.B " + roff(label(option)) + roff(explanation(option));
  }
  return page;
}

std::string example_list(const Command& command) {
  std::string page;
  for (const auto& [purpose, words] : command.examples) {
    page += ".PP\n" + roff(concat(purpose, ":")) + ".RS\n.nf\n" +
            roff(concat("labyrinth ", words)) + ".fi\n.RE\n";
  }
  return page;
}

std::string command_section(const CommandEntry& entry) {
  const Command command = entry.define();
  std::string page = ".SS " + roff(concat("labyrinth ", entry.name, synopsis(command))) +
                     roff(concat(command.summary, ".")) + paragraphs(command.description) +
                     option_list(command.operands);
  for (const OptionGroup& group : command.groups) page += option_list(group.options);
  return page + example_list(command) + paragraphs(concat("Exit status: ", command.exit_statuses));
}

int run(const Arguments& /*arguments*/) {
  const Command program = program_overview();
  std::string page =
      concat(".TH LABYRINTH 1 \"\" \"labyrinth ", version(), "\" \"User Commands\"\n.nh\n.ad l\n",
             ".SH NAME\nlabyrinth \\- ", program.summary,
             "\n.SH SYNOPSIS\n.B labyrinth\n.I COMMAND\n[arguments]\n.SH DESCRIPTION\n",
             paragraphs(program.description), ".SH COMMANDS\n");
  for (const CommandEntry& entry : commands()) page += command_section(entry);
  page += ".SH ENVIRONMENT\n" +
          option_list({{.name = "NO_COLOR", .help = "When not empty, draw without colour"},
                       {.name = "COLUMNS, LINES", .help = "The room for a drawing in the terminal"},
                       {.name = "LABYRINTH_SIMD",
                        .help = "Force a back end",
                        .choices = {"avx2", "portable"}}});
  print(page + ".SH EXAMPLES\n" + example_list(program));
  return exit_answered;
}

}  // namespace

Command manual_command() {
  return {
      .summary = "Print the manual page",
      .examples = {{"Read it without installing it", "manual | man -l -"}},
      .exit_statuses = "0 printed; 2 bad usage.",
      .run = run,
  };
}

}  // namespace labyrinth::cli
