#define FMT_HEADER_ONLY
#include "text/compose.hpp"

#include <fmt/format.h>

namespace labyrinth::detail {

std::string compose_from(fmt::string_view pattern, fmt::format_args values) {
  return fmt::vformat(pattern, values);
}

}  // namespace labyrinth::detail
