// A draft has no name. Where the file system has no such files, a hidden one stands in, and signals
// such as Ctrl-C wait until it is gone again. A file that may be written but not replaced, as in a
// read-only folder, has the finished draft copied over it.

#include "platform/draft.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

namespace labyrinth::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t copied_piece = 1 << 16;
constexpr mode_t new_file_mode = 0666;

fs::path real_folder_of(const fs::path& path) {
  std::error_code missing;
  return fs::canonical(path.parent_path() / ".", missing);
}

/// Whether `path` is an entry in some process's table of descriptors.
bool names_descriptor(const fs::path& path) {
  const fs::path folder = real_folder_of(path);
  return folder == "/dev/fd" ||
         (folder.filename() == "fd" && folder.native().starts_with("/proc/"));
}

/// Where a chain of symbolic links ends, whether or not a file is there yet. A descriptor's entry
/// looks like one more link, but ends the chain.
fs::path link_target(fs::path path) {
  constexpr int longest_chain = 64;
  for (int links = 0; links < longest_chain; ++links) {
    std::error_code not_a_link;
    const fs::path next = fs::read_symlink(path, not_a_link);
    if (not_a_link || names_descriptor(path)) break;
    path = path.parent_path() / next;
  }
  return path;
}

/// One of this process's descriptors is shared, so that writing goes on from where it stands.
int open_descriptor(const fs::path& entry) {
  const fs::path folder = real_folder_of(entry);
  const std::string name = entry.filename().string();
  int number = -1;
  std::from_chars(name.data(), name.data() + name.size(), number);
  const bool own = folder == "/dev/fd" || folder == real_folder_of("/proc/self/fd/") ||
                   folder == real_folder_of("/proc/thread-self/fd/");
  return own && name == std::to_string(number)
             ? fcntl(number, F_DUPFD_CLOEXEC, 0)
             : open(entry.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
}

/// The path by which a file with no name can be given one.
std::string descriptor_path(int descriptor) {
  return "/proc/self/fd/" + std::to_string(descriptor);
}

/// Negative where the system cannot make such a file, or could not name it later.
int open_unnamed([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
  const int descriptor = open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, new_file_mode);
  if (descriptor < 0 || access(descriptor_path(descriptor).c_str(), F_OK) == 0) return descriptor;
  close(descriptor);
#endif
  return -1;
}

/// What a read-only folder, a shared one or a file that is mounted on its own says to a rename.
bool forbids_replacing(int error_number) {
  return error_number == EACCES || error_number == EPERM || error_number == EROFS ||
         error_number == EBUSY;
}

/// Copies the bytes from `begin` to `end` to the same offsets. Sets errno if it returns false.
bool copy_bytes(int from, int to, off_t begin, off_t end) {
  std::string piece(copied_piece, '\0');
  while (begin < end) {
    const auto wanted = static_cast<std::size_t>(std::min<off_t>(end - begin, copied_piece));
    const ssize_t got = pread(from, piece.data(), wanted, begin);
    if (got == 0) errno = EIO;
    const ssize_t written =
        got > 0 ? pwrite(to, piece.data(), static_cast<std::size_t>(got), begin) : -1;
    if (written < 0 && errno != EINTR) return false;
    begin += std::max<ssize_t>(written, 0);
  }
  return true;
}

/// The part past the older file's end goes first, so a full disk leaves that file as it was.
/// Returns the error's number, or 0.
int overwrite(int from, int to) {
  const off_t size = lseek(from, 0, SEEK_END);
  const off_t older_size = lseek(to, 0, SEEK_END);
  if (size < 0 || older_size < 0) return errno;
  if (!copy_bytes(from, to, older_size, size)) {
    const int fault = errno;
    return ftruncate(to, older_size) == 0 ? fault : errno;
  }
  const bool done = copy_bytes(from, to, 0, std::min(size, older_size)) && ftruncate(to, size) == 0;
  return done ? 0 : errno;
}

class HeldSignals {
 public:
  HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ}) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &earlier_);
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &earlier_, nullptr); }

 private:
  sigset_t earlier_{};
};

class PosixDraft final : public Draft {
 public:
  explicit PosixDraft(fs::path path) : path_(std::move(path)) {}
  ~PosixDraft() override { discard(); }

  void start();
  void write(std::string_view bytes) override;
  void commit() override;

 private:
  void open_file(const fs::path& target);
  /// These three return false, and set errno, when the system refuses.
  [[nodiscard]] bool open_draft(const fs::path& folder);
  template <class Create>
  [[nodiscard]] bool name_draft(const fs::path& folder, Create create);
  [[nodiscard]] bool rename_draft();
  void copy_draft();
  void hold_signals();
  [[noreturn]] void fail(int error_number) const { fail_to_write(path_, error_number); }
  void discard() noexcept;

  fs::path path_;
  /// The file to replace; empty for a stream.
  fs::path target_;
  /// Empty while the draft has no name.
  fs::path draft_;
  bool draft_is_elsewhere_ = false;
  std::optional<HeldSignals> held_signals_;
  int descriptor_ = -1;
};

void PosixDraft::start() {
  const fs::path target = link_target(path_);
  if (names_descriptor(target)) {
    descriptor_ = open_descriptor(target);
  } else {
    open_file(target);
  }
  if (descriptor_ < 0) fail(errno);
}

void PosixDraft::open_file(const fs::path& target) {
  struct stat older{};
  const bool exists = stat(path_.c_str(), &older) == 0;
  if (!exists && (errno != ENOENT || !path_.has_filename())) fail(errno);
  if (exists && !S_ISREG(older.st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    return;
  }
  if (exists && access(path_.c_str(), W_OK) != 0) fail(errno);
  target_ = target;
  if (open_draft(target_.parent_path())) {
    if (exists) fchmod(descriptor_, older.st_mode & 0777);
    return;
  }
  const int fault = errno;
  std::error_code no_folder;
  draft_is_elsewhere_ =
      exists && forbids_replacing(fault) && open_draft(fs::temp_directory_path(no_folder));
  if (!draft_is_elsewhere_) fail(fault);
  fchmod(descriptor_, S_IRUSR | S_IWUSR);
}

/// `create` makes a file of the name that it is given, or returns false and sets errno.
template <class Create>
bool PosixDraft::name_draft(const fs::path& folder, Create create) {
  hold_signals();
  const std::string stem = ".labyrinth-" + std::to_string(getpid()) + "-";
  for (int attempt = 0; draft_.empty(); ++attempt) {
    fs::path name = folder / (stem + std::to_string(attempt));
    if (create(name.c_str())) {
      draft_ = std::move(name);
    } else if (errno != EEXIST) {
      return false;
    }
  }
  return true;
}

bool PosixDraft::open_draft(const fs::path& folder) {
  descriptor_ = open_unnamed(folder / ".");
  if (descriptor_ >= 0) {
    held_signals_.reset();
    return true;
  }
  return name_draft(folder, [&](const char* name) {
    descriptor_ = open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, new_file_mode);
    return descriptor_ >= 0;
  });
}

void PosixDraft::hold_signals() {
  if (!held_signals_) held_signals_.emplace();
}

void PosixDraft::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd request{descriptor_, POLLOUT, 0};
      poll(&request, 1, -1);
    } else if (errno != EINTR) {
      fail(errno);
    }
  }
}

void PosixDraft::commit() {
  // A network file system may report a full disk only when a descriptor is closed.
  const int twin = fcntl(descriptor_, F_DUPFD_CLOEXEC, 0);
  if (twin < 0 || close(twin) != 0) fail(errno);
  if (draft_is_elsewhere_) {
    copy_draft();
  } else if (!target_.empty() && !rename_draft()) {
    if (!forbids_replacing(errno)) fail(errno);
    copy_draft();
  }
  discard();
}

bool PosixDraft::rename_draft() {
  // A link cannot replace a file, so an unnamed draft takes a name of its own for a moment.
  const std::string unnamed = descriptor_path(descriptor_);
  const auto link = [&](const char* name) {
    return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
  };
  if (!name_draft(target_.parent_path(), link) || rename(draft_.c_str(), target_.c_str()) != 0) {
    return false;
  }
  draft_.clear();
  return true;
}

void PosixDraft::copy_draft() {
  hold_signals();
  const int older = open(target_.c_str(), O_WRONLY | O_CLOEXEC);
  if (older < 0) fail(errno);
  const int fault = overwrite(descriptor_, older);
  if (close(older) != 0 && fault == 0) fail(errno);
  if (fault != 0) fail(fault);
}

void PosixDraft::discard() noexcept {
  if (descriptor_ >= 0) close(std::exchange(descriptor_, -1));
  if (!draft_.empty()) unlink(draft_.c_str());
  draft_.clear();
  held_signals_.reset();
}

}  // namespace

std::unique_ptr<Draft> start_draft(const fs::path& path) {
  auto draft = std::make_unique<PosixDraft>(path);
  draft->start();
  return draft;
}

}  // namespace labyrinth::detail
