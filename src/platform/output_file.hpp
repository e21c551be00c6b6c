#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "platform/draft.hpp"

namespace labyrinth::detail {

/// A file that appears whole, on commit(), or not at all. Until then its bytes go to a draft, which
/// vanishes however the process ends.
///
/// A symbolic link is followed. A device, a pipe or an open descriptor such as /dev/stdout is a
/// stream, and is written directly. Failures throw Error. Use an object on one thread only.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& path) : draft_(start_draft(path)) {}

  /// Buffered, so small pieces are cheap.
  void write(std::string_view bytes);
  /// Puts the file in place of any older one.
  void commit();

 private:
  std::unique_ptr<Draft> draft_;
  std::string buffer_;
};

}  // namespace labyrinth::detail
