#pragma once

// What each system supplies for writing files.

#include <filesystem>
#include <memory>
#include <string_view>

namespace labyrinth::detail {

/// The bytes of an OutputFile on their way. Destroyed before commit(), it leaves nothing behind.
class Draft {
 public:
  Draft() = default;
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  virtual ~Draft() = default;

  virtual void write(std::string_view bytes) = 0;
  virtual void commit() = 0;
};

[[nodiscard]] std::unique_ptr<Draft> start_draft(const std::filesystem::path& path);

/// Throws the Error for a value of errno.
[[noreturn]] void fail_to_write(const std::filesystem::path& path, int error_number);

}  // namespace labyrinth::detail
