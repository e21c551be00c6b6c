#pragma once

// Runs judge mode on text, in which '/' stands for a line break.

#include <gtest/gtest.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "judge/generate.hpp"
#include "judge/judge.hpp"

namespace labyrinth::judge {

struct Judged {
  std::string output;
  std::vector<std::string> warnings;
  std::optional<Error> error;

  [[nodiscard]] std::string message() const { return error ? error->what() : ""; }
};

inline std::string with_breaks(std::string text) {
  std::ranges::replace(text, '/', '\n');
  return text;
}

inline Judged judged(Problem problem, Input& input, const Options& options = {}) {
  Judged result;
  try {
    answer_cases(problem, input, options,
                 {[&](std::string_view lines) { result.output += lines; },
                  [&](const std::string& warning) { result.warnings.push_back(warning); }});
  } catch (const Error& error) {
    result.error = error;
  }
  std::ranges::replace(result.output, '\n', '/');
  return result;
}

inline Judged judged(Problem problem, const std::string& text, const Options& options = {}) {
  Input input = Input::of_text(with_breaks(text));
  return judged(problem, input, options);
}

/// The output, followed by the error if there is one.
inline std::string printed(Problem problem, const std::string& text, const Options& options = {}) {
  const Judged result = judged(problem, text, options);
  return result.output + result.message();
}

inline std::string text_of(const Recipe& recipe) {
  std::string text;
  generate(recipe, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace labyrinth::judge
