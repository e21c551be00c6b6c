#include "split_words.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "labyrinth/error.hpp"

namespace labyrinth::cli {

SplitWords split_words(std::span<const Flag> flags, std::vector<std::string> words) {
  SplitWords split;
  CLI::App app;
  app.allow_extras()->set_help_flag();
  for (const Flag& flag : flags) {
    const auto keep = [&split, flag](const std::vector<std::string>& values) {
      split.given.push_back({flag.name, values});
      return true;
    };
    const std::string name = "--" + std::string(flag.name);
    CLI::Option* option = app.add_option(name, CLI::callback_t(keep), "");
    flag.arity == 0 ? option->expected(0) : option->type_size(flag.arity);
    option->allow_extra_args(false)->take_all()->trigger_on_parse();
  }
  std::ranges::reverse(words);
  try {
    app.parse(std::move(words));
  } catch (const CLI::ParseError& error) {
    throw Error(Error::Code::bad_option, error.what());
  }
  split.rest = app.remaining();
  return split;
}

}  // namespace labyrinth::cli
