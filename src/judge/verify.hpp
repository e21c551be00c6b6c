#pragma once

// The checker. It solves each case itself, so the jury's answer is one more output to check.

#include <optional>
#include <string>

#include "judge/case_reader.hpp"

namespace labyrinth::judge {

/// In the order of testlib's exit statuses.
enum class Verdict { accepted, wrong_answer, wrong_format, jury_failure };

struct Judgement {
  Verdict verdict;
  std::string message;
  /// What lies behind a jury failure, if it is bad input, a limit or a file that cannot be read.
  std::optional<Error> error{};
};

/// Accepts any optimal answers. `answer` may hold nothing. A fault in `input` or in
/// `answer` is a jury failure, and outweighs one in `output`.
[[nodiscard]] Judgement verify(Problem problem, Input& input, Input& output, Input& answer,
                               const Options& options);

}  // namespace labyrinth::judge
