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

namespace detail {
struct Wording;
}

/// Bad input or an exceeded limit. "No answer" is a Status, never an Error.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    input,  ///< The map, a place or an option is wrong.
    limit,  ///< The work would pass a stated limit, or the machine's memory.
    io,     ///< A file could not be read or written.
  };

  /// What went wrong, more finely than Kind. A later release may add codes.
  enum class Code {
    bad_input,      ///< The map or a place is wrong.
    bad_option,     ///< An option is wrong, whatever the map.
    past_limit,     ///< The work would pass a stated limit.
    out_of_memory,  ///< The machine has no more memory.
    missing_file,
    io_failure,  ///< A file could not be read or written, for any other reason.
  };

  /// what() reads "file:line:column: cause", less the parts that are unknown.
  explicit Error(const std::string& cause, Location location = {}, Kind kind = Kind::input);
  Error(Code code, const std::string& cause, Location location = {});

  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }
  [[nodiscard]] const Location& location() const noexcept { return location_; }
  [[nodiscard]] Kind kind() const noexcept;
  [[nodiscard]] Code code() const noexcept { return code_; }
  /// The option that the error concerns, by its long name, such as "max-cells". Empty for none.
  [[nodiscard]] std::string option() const;

 private:
  friend struct detail::Wording;
  std::string cause_;
  /// The cause, with the options that it mentions still marked.
  std::string marked_cause_;
  Location location_;
  Code code_;
};

}  // namespace labyrinth
