#include "labyrinth/error.hpp"

#include <utility>

#include "error/mention.hpp"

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

Error::Code usual_code(Error::Kind kind) {
  if (kind == Error::Kind::io) return Error::Code::io_failure;
  return kind == Error::Kind::limit ? Error::Code::past_limit : Error::Code::bad_input;
}

}  // namespace

Error::Error(const std::string& cause, Location location, Kind kind)
    : Error(usual_code(kind), cause, std::move(location)) {}

Error::Error(Code code, const std::string& cause, Location location)
    : std::runtime_error(prefix(location) + detail::spelled(cause)),
      cause_(detail::spelled(cause)),
      marked_cause_(cause),
      location_(std::move(location)),
      code_(code) {}

Error::Kind Error::kind() const noexcept {
  if (code_ == Code::missing_file || code_ == Code::io_failure) return Kind::io;
  return code_ == Code::past_limit || code_ == Code::out_of_memory ? Kind::limit : Kind::input;
}

std::string detail::Wording::marked_message(const Error& error) {
  return prefix(error.location_) + error.marked_cause_;
}

}  // namespace labyrinth
