#pragma once

#include "query/output/writer.hpp"
#include "query/value.hpp"

namespace labyrinth::query {

/// Writes `value` as JSON on one line, which it ends.
void write_json_line(const Value& value, const Writer::Sink& sink);

}  // namespace labyrinth::query
