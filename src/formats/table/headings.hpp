#pragma once

// What stands above the rows of a table, and to their left.

#include <string>
#include <vector>

#include "formats/source.hpp"
#include "formats/table/fields.hpp"

namespace labyrinth::detail {

/// One of the first few lines, by which titles and headings are told from rows.
struct Opening {
  Source::Position at;
  Source::Position after;
  /// The start of the line, and the fields in it but for empty ones at the end.
  std::string line;
  std::vector<std::string> fields;
};

/// Moves past titles and column headings, notes an index, and returns the line that is then first.
std::optional<Opening> skip_headings(Source& source, Dialect& dialect,
                                     std::vector<std::string>& warnings);

}  // namespace labyrinth::detail
