#pragma once

// Decides what each symbol of a text grid means, or says why the file leaves that open.

#include <string>
#include <vector>

#include "formats/text/rows.hpp"

namespace labyrinth::detail {

/// What a format makes of symbols when the options are silent.
struct UsualLegend {
  std::string walls;
  std::string free;
  /// A --wall or --free list that names one of these replaces the legend; any other adds to it.
  std::string core;
  /// Whether letters and '@' are markers.
  bool markers = false;
};

/// The one legend of a plain text grid that fits the survey. Throws Error if the file mixes two
/// and the options do not settle it.
[[nodiscard]] UsualLegend usual_text_legend(const Source& source, const Survey& survey,
                                            const LoadOptions& options);

/// Applies --wall and --free. Throws Error for a symbol that is left with no meaning.
[[nodiscard]] Legend settle_legend(const Source& source, const Survey& survey,
                                   const UsualLegend& usual, const LoadOptions& options,
                                   std::vector<std::string>& warnings);

}  // namespace labyrinth::detail
