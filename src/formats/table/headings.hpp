#pragma once

// What stands above the rows of a table.

#include <string>
#include <vector>

#include "formats/source.hpp"
#include "formats/table/fields.hpp"

namespace labyrinth::detail {

/// The fields of the first few lines, to tell titles and headings from rows.
struct Opening {
  Source::Position at;
  std::string line;
  std::vector<std::string> values;
  std::size_t numbers = 0;
  bool corner_empty = false;

  [[nodiscard]] bool counts_columns() const {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i] != std::to_string(i)) return false;
    }
    return values.size() >= 2;
  }
};

/// Moves past titles and column headings, and returns the line that is then first.
std::optional<Opening> skip_headings(Source& source, Dialect& dialect,
                                     std::vector<std::string>& warnings);

}  // namespace labyrinth::detail
