#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace labyrinth::detail {

/// A file that appears whole, on commit(), or not at all. Until then its bytes go to a draft with
/// no name, which vanishes however the process ends. Where the file system has no such files, a
/// hidden one stands in, and signals such as Ctrl-C wait until it is gone again. A file that may be
/// written but not replaced, as in a read-only folder, has the finished draft copied over it.
///
/// A symbolic link is followed. A device, a pipe or an open descriptor such as /dev/stdout is a
/// stream, and is written directly. Failures throw Error. Use an object on one thread only.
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
  class HeldSignals;

  void open_file(const std::filesystem::path& target);
  /// These three return false, and set errno, when the system refuses.
  [[nodiscard]] bool open_draft(const std::filesystem::path& folder);
  template <class Create>
  [[nodiscard]] bool name_draft(const std::filesystem::path& folder, Create create);
  [[nodiscard]] bool rename_draft();
  void copy_draft();
  void write_through(std::string_view bytes);
  void hold_signals();
  [[noreturn]] void fail(int error_number) const;
  void discard() noexcept;

  std::filesystem::path path_;
  /// The file to replace; empty for a stream.
  std::filesystem::path target_;
  /// Empty while the draft has no name.
  std::filesystem::path draft_;
  bool draft_is_elsewhere_ = false;
  std::unique_ptr<HeldSignals> held_signals_;
  std::string buffer_;
  int descriptor_ = -1;
};

}  // namespace labyrinth::detail
