#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace labyrinth {

/// Where in a file a fault lies. Lines and columns count from 1, and 0 means unknown.
struct Location {
  std::string file{};
  std::int64_t line = 0;
  std::int64_t column = 0;
};

/// Bad input or an exceeded limit. "No answer" is a Status, never an Error.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    input,  ///< The map, a place or an option is wrong.
    limit,  ///< The work would pass a stated limit, or the machine's memory.
    io,     ///< A file could not be read or written.
  };

  /// what() reads "file:line:column: cause", less the parts that are unknown.
  explicit Error(const std::string& cause, Location location = {}, Kind kind = Kind::input);

  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }
  [[nodiscard]] const Location& location() const noexcept { return location_; }
  [[nodiscard]] Kind kind() const noexcept { return kind_; }

 private:
  std::string cause_;
  Location location_;
  Kind kind_;
};

}  // namespace labyrinth
