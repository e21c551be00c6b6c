// A draft is a file beside its target, marked for deletion until it is complete. The system then
// removes it however the process ends.

#include "platform/draft.hpp"

#include <string>
#include <utility>

#include "platform/descriptor.hpp"
#include "platform/windows/handle.hpp"

namespace labyrinth::detail {
namespace {

namespace fs = std::filesystem;

/// Where the links that led to an open file end. Empty on a drive that cannot tell.
fs::path final_path(HANDLE file) {
  std::wstring path(GetFinalPathNameByHandleW(file, nullptr, 0, 0), L'\0');
  const DWORD length =
      GetFinalPathNameByHandleW(file, path.data(), static_cast<DWORD>(path.size()), 0);
  return length < path.size() ? path.substr(0, length) : L"";
}

class WindowsDraft final : public Draft {
 public:
  explicit WindowsDraft(fs::path path) : path_(std::move(path)), target_(path_) {
    file_ = windows::open(path_.c_str(), GENERIC_WRITE, OPEN_EXISTING);
    if (!file_) {
      const int fault = windows::last_error_number();
      if (kind_of_file(path_) == FileKind::folder) fail_to_write(path_, EISDIR);
      if (fault != ENOENT || !path_.has_filename()) fail_to_write(path_, fault);
    } else if (GetFileType(file_.get()) != FILE_TYPE_DISK) {
      return;
    } else if (fs::path real = final_path(file_.get()); !real.empty()) {
      target_ = std::move(real);
    }
    open_draft();
    mark_for_deletion(true);
  }

  void write(std::string_view bytes) override {
    if (const int fault = windows::write_all(file_.get(), bytes)) fail_to_write(path_, fault);
  }

  void commit() override {
    if (draft_.empty()) return;
    mark_for_deletion(false);
    file_.reset();
    if (MoveFileExW(draft_.c_str(), target_.c_str(), MOVEFILE_REPLACE_EXISTING)) return;
    discard_and_fail();
  }

 private:
  void open_draft() {
    const std::string stem = ".labyrinth-" + std::to_string(GetCurrentProcessId()) + "-";
    for (int attempt = 0;; ++attempt) {
      draft_ = fs::path(target_).replace_filename(stem + std::to_string(attempt));
      file_.reset();
      file_ = windows::open(draft_.c_str(), GENERIC_WRITE | DELETE, CREATE_NEW);
      if (file_) return;
      // The name of another open draft is refused as if it were forbidden.
      constexpr int most_open_drafts = 1000;
      const int fault = windows::last_error_number();
      const bool may_be_taken = fault == EEXIST || (fault == EACCES && attempt < most_open_drafts);
      if (!may_be_taken) fail_to_write(path_, fault);
    }
  }

  void mark_for_deletion(bool wanted) {
    FILE_DISPOSITION_INFO mark{wanted};
    if (SetFileInformationByHandle(file_.get(), FileDispositionInfo, &mark, sizeof mark)) return;
    discard_and_fail();
  }

  [[noreturn]] void discard_and_fail() {
    const int fault = windows::last_error_number();
    file_.reset();
    DeleteFileW(draft_.c_str());
    fail_to_write(path_, fault);
  }

  fs::path path_;
  fs::path target_;
  /// Empty for a stream.
  fs::path draft_;
  windows::Handle file_;
};

}  // namespace

std::unique_ptr<Draft> start_draft(const fs::path& path) {
  return std::make_unique<WindowsDraft>(path);
}

}  // namespace labyrinth::detail
