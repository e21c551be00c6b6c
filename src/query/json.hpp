#pragma once

#include "query/value.hpp"
#include "query/writer.hpp"

namespace labyrinth::query {

/// Writes `value` as JSON on one line, which it ends.
void write_json_line(const Value& value, const Writer::Sink& sink);

}  // namespace labyrinth::query
