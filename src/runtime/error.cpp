#include "labyrinth/error.hpp"

#include <utility>

namespace labyrinth {
namespace {

std::string prefix(const Location& at) {
  std::string text = at.file;
  if (at.line > 0) {
    text += (at.file.empty() ? "line " : ":") + std::to_string(at.line);
    if (at.column > 0) text += (at.file.empty() ? ", column " : ":") + std::to_string(at.column);
  }
  return text.empty() ? text : text + ": ";
}

}  // namespace

Error::Error(const std::string& cause, Location location, Kind kind)
    : std::runtime_error(prefix(location) + cause),
      cause_(cause),
      location_(std::move(location)),
      kind_(kind) {}

}  // namespace labyrinth
