#include "platform/console.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "labyrinth/error.hpp"
#include "platform/signals.hpp"

namespace labyrinth::detail {

void print(std::string_view text) {
  const int fault = write_stream(Stream::output, text);
  if (fault == EPIPE) throw ReaderGone{};
  if (fault != 0) {
    throw Error("cannot write to standard output: " + std::generic_category().message(fault), {},
                Error::Kind::io);
  }
}

void print_diagnostic(std::string_view text) noexcept { write_stream(Stream::diagnostics, text); }

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace labyrinth::detail
