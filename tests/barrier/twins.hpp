#pragma once

// Naive solvers for the building questions, and the random questions that they are asked.

#include <string>
#include <vector>

#include "labyrinth/barrier.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {

using Cells = std::vector<Cell>;

struct Question {
  Grid grid;
  Cells from;
  Cells to;
  Cells no_build{};
  int margin = 0;

  [[nodiscard]] BuildOptions options() const;
  [[nodiscard]] std::string text() const;
};

Place place_of(const Cells& cells);

/// Places each square and floods.
BlockResult naive_block(const Question& question);
PlacementsResult naive_placements(const Question& question, Size footprint);
/// Maximum flow on an explicit graph with each cell split in two.
CutResult naive_cut(const Question& question);
/// Whether no start reaches a goal once `filled` is built.
bool is_separated(const Question& question, const Cells& filled);

/// Noise, scattered bars, or broken rings, at most `side` cells each way.
Grid random_grid(Random& random, int side);
/// Up to `pieces` clumps for each end, and at times a margin and a no-build area.
Question random_question(Random& random, const Grid& grid, int pieces);

}  // namespace labyrinth::test
