#pragma once

// The commands for the three contest problems: judge, verify and generate.

#include <string>
#include <string_view>
#include <vector>

#include "judge/generate.hpp"
#include "judge/judge.hpp"
#include "judge/verify.hpp"
#include "query/arguments.hpp"

namespace labyrinth::query {

[[nodiscard]] const Usage& judge_usage();
[[nodiscard]] const Usage& verify_usage();
[[nodiscard]] const Usage& generate_usage();

[[nodiscard]] std::vector<std::string_view> problem_names();
[[nodiscard]] judge::Problem problem_of(const Arguments& arguments);
[[nodiscard]] judge::Options judge_options(const Arguments& arguments);
[[nodiscard]] judge::Recipe recipe_of(const Arguments& arguments);

/// A file, or text in memory that errors call by a name.
struct Document {
  std::string name;
  std::optional<std::string_view> text{};

  [[nodiscard]] judge::Input open() const;
};

/// As judge::verify. A file that does not open is its owner's failure.
[[nodiscard]] judge::Judgement verify(const Arguments& arguments, const Document& input,
                                      const Document& output, const std::optional<Document>& answer,
                                      std::function<void(double)> progress = {});

/// As a testlib checker prints it: "wrong answer case 1: ...".
[[nodiscard]] std::string verdict_line(const judge::Judgement& judgement);

}  // namespace labyrinth::query
