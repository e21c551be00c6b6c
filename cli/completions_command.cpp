#include "commands.hpp"
#include "streams.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

std::vector<Option> options_and_help(const Command& command) {
  std::vector<Option> options{{.name = "--help", .help = "Describe this command"}};
  for (const OptionGroup& group : command.groups) {
    options.insert(options.end(), group.options.begin(), group.options.end());
  }
  return options;
}

bool takes_path(const Option& option) { return option.value == "FILE" || option.value == "DIR"; }

/// The words that may stand as the first operand. Every other operand is a file.
std::string first_choices(const Command& command) {
  return command.operands.empty() ? "" : join(command.operands.front().choices, " ");
}

/// `text` for use between single quotes, with a backslash before each of `special`.
std::string quotable(std::string_view text, std::string_view special = "") {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += '\\';
    result += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  }
  return result;
}

std::string bash_script() {
  std::string names;
  std::string cases;
  for (const CommandEntry& entry : commands()) {
    const Command command = entry.define();
    std::vector<std::string_view> options;
    std::string values;
    for (const Option& option : options_and_help(command)) {
      options.push_back(option.name);
      if (option.value.empty()) continue;
      values += concat("        ", option.name, ") ",
                       takes_path(option) ? "return" : "values='" + join(option.choices, " ") + "'",
                       " ;;\n");
    }
    names += concat(entry.name, " ");
    cases +=
        concat("    ", entry.name, ")\n      options='", join(options, " "), "' first='",
               first_choices(command), "'\n      case $previous in\n", values, "      esac ;;\n");
  }
  return R"(# bash completion for labyrinth
_labyrinth() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} options='' first=''
  local values=none
  COMPREPLY=()
  ((COMP_CWORD == 1)) && values=')" +
         names + "--help --version'\n  ((COMP_CWORD > 1)) && case ${COMP_WORDS[1]} in\n" + cases +
         R"(  esac
  if [[ $values == none ]]; then
    if [[ $word == -* ]]; then values=$options
    elif ((COMP_CWORD == 2)) && [[ $first ]]; then values=$first
    else return
    fi
  fi
  compopt +o default 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -W "$values" -- "$word")
}
complete -o default -F _labyrinth labyrinth
)";
}

std::string zsh_arguments(const Command& command) {
  std::string text = "_arguments";
  const auto choose = [](const Option& option) { return "(" + join(option.choices, " ") + ")"; };
  for (const Option& option : options_and_help(command)) {
    text += concat(" \\\n      '", option.repeats ? "*" : "", option.name, "[",
                   quotable(option.help, "[]:\\"), "]");
    const std::string action = option.choices.empty() ? " " : choose(option);
    if (!option.value.empty()) {
      text += concat(":", option.value, ":", takes_path(option) ? "_files" : action);
    }
    text += "'";
  }
  for (const Option& operand : command.operands) {
    text += concat(" \\\n      '", operand.repeats ? "*" : "", ":", operand.name, ":",
                   operand.choices.empty() ? "_files" : choose(operand), "'");
  }
  return text;
}

std::string zsh_script() {
  std::string names;
  std::string cases;
  for (const CommandEntry& entry : commands()) {
    const Command command = entry.define();
    names += concat("    '", entry.name, ":", quotable(command.summary), "'\n");
    cases += concat("  ", entry.name, ")\n    ", zsh_arguments(command), " ;;\n");
  }
  return "#compdef labyrinth\nif (( CURRENT == 2 )); then\n  local -a names=(\n" + names +
         "  )\n  _describe command names\n  return\nfi\n"
         "shift words\n(( CURRENT-- ))\ncase $words[1] in\n" +
         cases + "esac\n";
}

std::string fish_script() {
  std::string script = "# fish completion for labyrinth\n";
  for (const CommandEntry& entry : commands()) {
    const Command command = entry.define();
    script += concat("complete -c labyrinth -n __fish_use_subcommand -f -a ", entry.name, " -d '",
                     quotable(command.summary, "\\"), "'\n");
    const std::string within =
        concat("complete -c labyrinth -n '__fish_seen_subcommand_from ", entry.name);
    if (const std::string choices = first_choices(command); !choices.empty()) {
      script += concat(within, "; and not __fish_seen_subcommand_from ", choices, "' -f -a '",
                       choices, "'\n");
    }
    for (const Option& option : options_and_help(command)) {
      script += concat(within, "' -l ", option.name.substr(2));
      if (!option.value.empty()) script += takes_path(option) ? " -r" : " -x";
      if (!option.choices.empty()) script += " -a '" + join(option.choices, " ") + "'";
      script += " -d '" + quotable(option.help, "\\") + "'\n";
    }
  }
  return script;
}

int run(const Arguments& arguments) {
  const std::string shell = *arguments.text("SHELL");
  print(shell == "bash" ? bash_script() : shell == "zsh" ? zsh_script() : fish_script());
  return exit_answered;
}

}  // namespace

Command completions_command() {
  return {
      .summary = "Print a shell's completion script",
      .description = "Installing the program puts these scripts where each shell finds them.",
      .operands = {{.name = "SHELL",
                    .help = "The shell",
                    .choices = {"bash", "zsh", "fish"},
                    .required = true}},
      .examples = {{"Save a script to read with 'source'", "completions bash > labyrinth.bash"}},
      .exit_statuses = "0 printed; 2 bad usage.",
      .run = run,
  };
}

}  // namespace labyrinth::cli
