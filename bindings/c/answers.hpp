#pragma once

#include <optional>

#include "maps.hpp"
#include "query/question.hpp"
#include "values.hpp"

struct lab_answer {
  // What the answer refers to, and what drawing it may read again.
  std::shared_ptr<const labyrinth::Map> map;
  std::string map_name;
  std::shared_ptr<labyrinth::detail::SuppliedFiles> files;

  lab_spelling spelling;
  labyrinth::query::Answer answer;
  /// All its keys, once one has been asked for.
  mutable std::optional<lab_value> keys{};
};
