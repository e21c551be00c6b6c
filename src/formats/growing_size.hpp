#pragma once

#include "error/mention.hpp"
#include "formats/readers.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {

/// For a second pass that does not find what the first did.
[[nodiscard]] inline Error changed_file(const Source& source) {
  return source.error("the file changed while it was read", Error::Kind::io);
}

/// For a format that states no size: throws Error if the `rows` read since `start` are past a
/// limit, or if at their pace a huge file is plainly going to be.
inline void check_growing_size(const Source& source, Source::Position start, std::int64_t width,
                               std::int64_t rows, const LoadOptions& options) {
  constexpr std::uint64_t fair_sample = 1 << 20;
  constexpr double margin = 1.1;
  check_cells(source, width, rows, options, Extent::so_far);
  const std::uint64_t read = source.position().offset - start.offset;
  const std::uint64_t left = source.left().value_or(0);
  if (read < fair_sample || left < max_document_bytes) return;
  const double height =
      static_cast<double>(rows) * (1 + static_cast<double>(left) / static_cast<double>(read));
  if (height * static_cast<double>(width) <= margin * static_cast<double>(options.max_cells))
    return;
  throw source.error(
      compose(
          "going by the file's length the map is about {} by {}, past the limit of {} cells ({})",
          width, static_cast<std::int64_t>(height), options.max_cells, mention("max-cells")),
      Error::Kind::limit);
}

}  // namespace labyrinth::detail
