#pragma once

#include "judge/case_reader.hpp"
#include "judge/transcript.hpp"

namespace labyrinth::judge {

/// Answers every case of `input`, a line each and in order. At the first bad case it throws Error,
/// once the earlier answers are written.
void answer_cases(Problem problem, Input& input, const Options& options, const Sink& sink);

}  // namespace labyrinth::judge
