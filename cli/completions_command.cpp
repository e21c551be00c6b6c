#include "console.hpp"

namespace labyrinth::cli {
namespace {

std::vector<const Option*> options_and_help(const Usage& command) {
  static constexpr Option help{.name = "help", .help = "Describe this command"};
  std::vector<const Option*> options = command.options();
  options.insert(options.begin(), &help);
  return options;
}

std::string choices_of(const Option& option) {
  return option.choices == nullptr ? "" : join(option.choices(), " ");
}

/// The words that may stand as the first operand. Every other operand is a file.
std::string first_choices(const Usage& command) {
  return command.operands.empty() ? "" : choices_of(command.operands.front());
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
  for (const Usage* command : all_usages()) {
    std::vector<std::string> options;
    std::string values;
    for (const Option* option : options_and_help(*command)) {
      options.push_back(as_flag(option->name, ""));
      if (option->type == Type::flag) continue;
      values +=
          compose("        --{}) {} ;;\n", option->name,
                  option->type == Type::path ? "return" : "values='" + choices_of(*option) + "'");
    }
    names += compose("{} ", command->name);
    cases += compose(
        "    {})\n      options='{}' first='{}'\n      case $previous in\n{}      esac ;;\n",
        command->name, join(options, " "), first_choices(*command), values);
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

std::string zsh_action(const Option& option) {
  if (option.type == Type::path) return "_files";
  return option.choices == nullptr ? " " : "(" + choices_of(option) + ")";
}

std::string zsh_arguments(const Usage& command) {
  std::string text = "_arguments";
  for (const Option* option : options_and_help(command)) {
    text += compose(" \\\n      '{}--{}[{}]", option->repeats ? "*" : "", option->name,
                    quotable(option->help, "[]:\\"));
    for (const std::string_view value : split(option->value, " ")) {
      text += compose(":{}:{}", value, zsh_action(*option));
    }
    text += "'";
  }
  for (const Option& operand : command.operands) {
    text += compose(" \\\n      '{}:{}:{}'", operand.repeats ? "*" : "", operand.name,
                    zsh_action(operand));
  }
  return text;
}

std::string zsh_script() {
  std::string names;
  std::string cases;
  for (const Usage* command : all_usages()) {
    names += compose("    '{}:{}'\n", command->name, quotable(command->summary));
    cases += compose("  {})\n    {} ;;\n", command->name, zsh_arguments(*command));
  }
  return "#compdef labyrinth\nif (( CURRENT == 2 )); then\n  local -a names=(\n" + names +
         "  )\n  _describe command names\n  return\nfi\n"
         "shift words\n(( CURRENT-- ))\ncase $words[1] in\n" +
         cases + "esac\n";
}

std::string fish_script() {
  std::string script = "# fish completion for labyrinth\n";
  for (const Usage* command : all_usages()) {
    script += compose("complete -c labyrinth -n __fish_use_subcommand -f -a {} -d '{}'\n",
                      command->name, quotable(command->summary, "\\"));
    const std::string within =
        compose("complete -c labyrinth -n '__fish_seen_subcommand_from {}", command->name);
    if (const std::string choices = first_choices(*command); !choices.empty()) {
      script +=
          compose("{0}; and not __fish_seen_subcommand_from {1}' -f -a '{1}'\n", within, choices);
    }
    for (const Option* option : options_and_help(*command)) {
      script += compose("{}' -l {}", within, option->name);
      if (option->type != Type::flag) script += option->type == Type::path ? " -r" : " -x";
      if (option->choices != nullptr) script += " -a '" + choices_of(*option) + "'";
      script += " -d '" + quotable(option->help, "\\") + "'\n";
    }
  }
  return script;
}

}  // namespace

const Usage& completions_usage() {
  static const Usage usage{
      .name = "completions",
      .summary = "Print a shell's completion script",
      .description = "Installing the program puts these scripts where each shell finds them.",
      .operands = {{.name = "SHELL",
                    .type = Type::word,
                    .help = "The shell",
                    .choices =
                        [] { return std::vector<std::string_view>{"bash", "zsh", "fish"}; }}},
      .required = {"SHELL"},
      .examples = {{"Save a script to read with 'source'", "completions bash > labyrinth.bash"}},
      .exit_statuses = "0 printed; 2 bad usage.",
  };
  return usage;
}

int run_completions(const Arguments& arguments) {
  const std::string shell = *arguments.text("SHELL");
  print(shell == "bash" ? bash_script() : shell == "zsh" ? zsh_script() : fish_script());
  return exit_answered;
}

}  // namespace labyrinth::cli
