#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "labyrinth/geometry.hpp"

namespace labyrinth::cli {

/// A fault in the command line. It is printed with a pointer to --help.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What was given for each option and operand, by its name: "--from", "MAP".
/// A getter is empty for what was not given, and throws UsageError for a value that does not read.
class Arguments {
 public:
  void add(std::string_view name, std::string value);

  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] const std::vector<std::string>& texts(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  /// A whole number from `least` to `most`.
  [[nodiscard]] std::optional<std::int64_t> integer(std::string_view name, std::int64_t least,
                                                    std::int64_t most) const;
  /// A finite number above 0, which may end in "m".
  [[nodiscard]] std::optional<double> length(std::string_view name) const;
  /// "WxH", or "N" for a square.
  [[nodiscard]] std::optional<Size> size(std::string_view name) const;
  /// A count of bytes, such as "4096", "512M" or "1.5GiB".
  [[nodiscard]] std::optional<std::uint64_t> bytes(std::string_view name) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

}  // namespace labyrinth::cli
