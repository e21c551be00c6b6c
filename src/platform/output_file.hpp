#pragma once

#include <csignal>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace labyrinth::detail {

/// A file that appears whole, on commit(), or not at all. Until then its bytes go to a file with
/// no name, which vanishes however the process ends. Where the file system has no such files, a
/// hidden one stands in, and signals such as Ctrl-C wait until it is gone again.
///
/// A symbolic link is followed, and a device or a pipe is written directly. Failures throw Error.
/// Use an object on one thread only.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// Buffered, so small pieces are cheap.
  void write(std::string_view bytes);
  /// Puts the file in place of any older one.
  void commit();

 private:
  void open_draft();
  void hold_signals();
  template <class Create>
  void name_draft(Create create);
  void write_through(std::string_view bytes);
  [[noreturn]] void fail(int error_number) const;
  void discard() noexcept;

  std::filesystem::path path_;
  /// The file to replace; empty when path_ is written directly.
  std::filesystem::path target_;
  /// Empty while the draft has no name.
  std::filesystem::path draft_;
  std::optional<sigset_t> earlier_signal_mask_;
  std::string buffer_;
  int descriptor_ = -1;
};

}  // namespace labyrinth::detail
