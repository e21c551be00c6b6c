#include "platform/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "labyrinth/error.hpp"

namespace labyrinth::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t buffer_size = 1 << 16;
constexpr mode_t new_file_mode = 0666;

/// Where a chain of symbolic links ends, whether or not a file is there yet.
fs::path link_target(fs::path path) {
  for (std::error_code not_a_link;;) {
    const fs::path next = fs::read_symlink(path, not_a_link);
    if (not_a_link) return path;
    path = path.parent_path() / next;
  }
}

/// The path by which a file with no name can be given one.
std::string descriptor_path(int descriptor) {
  return "/proc/self/fd/" + std::to_string(descriptor);
}

/// Negative where the system cannot make such a file, or could not name it later.
int open_unnamed([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
  const int descriptor = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, new_file_mode);
  if (descriptor < 0 || access(descriptor_path(descriptor).c_str(), F_OK) == 0) return descriptor;
  close(descriptor);
#endif
  return -1;
}

}  // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  struct stat older{};
  const bool exists = stat(path_.c_str(), &older) == 0;
  if (!exists && (errno != ENOENT || !path_.has_filename())) fail(errno);
  if (exists && !S_ISREG(older.st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail(errno);
    return;
  }
  if (exists && access(path_.c_str(), W_OK) != 0) fail(errno);
  target_ = link_target(path_);
  try {
    open_draft();
  } catch (...) {
    discard();
    throw;
  }
  if (exists) fchmod(descriptor_, older.st_mode & 0777);
}

OutputFile::~OutputFile() { discard(); }

/// `create` makes a file of the name that it is given, or returns false and sets errno.
template <class Create>
void OutputFile::name_draft(Create create) {
  hold_signals();
  const std::string stem = ".labyrinth-" + std::to_string(getpid()) + "-";
  for (int attempt = 0; draft_.empty(); ++attempt) {
    fs::path name = target_.parent_path() / (stem + std::to_string(attempt));
    if (create(name.c_str())) {
      draft_ = std::move(name);
    } else if (errno != EEXIST) {
      fail(errno);
    }
  }
}

void OutputFile::open_draft() {
  descriptor_ = open_unnamed(target_.parent_path() / ".");
  if (descriptor_ >= 0) return;
  name_draft([&](const char* name) {
    descriptor_ = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, new_file_mode);
    return descriptor_ >= 0;
  });
}

void OutputFile::hold_signals() {
  sigset_t held;
  sigemptyset(&held);
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ}) sigaddset(&held, signal);
  pthread_sigmask(SIG_BLOCK, &held, &earlier_signal_mask_.emplace());
}

void OutputFile::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() < buffer_size) {
    buffer_ += bytes;
    return;
  }
  write_through(buffer_);
  buffer_.clear();
  write_through(bytes);
}

void OutputFile::write_through(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno != EINTR) {
      fail(errno);
    }
  }
}

void OutputFile::commit() {
  write_through(buffer_);
  if (!target_.empty() && draft_.empty()) {
    // A link cannot replace a file, so the draft takes a name of its own for a moment.
    const std::string unnamed = descriptor_path(descriptor_);
    name_draft([&](const char* name) {
      return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    });
  }
  // A network file system may report a full disk only now.
  if (close(std::exchange(descriptor_, -1)) != 0) fail(errno);
  if (!target_.empty() && rename(draft_.c_str(), target_.c_str()) != 0) fail(errno);
  draft_.clear();
  discard();
}

void OutputFile::fail(int error_number) const {
  throw Error("cannot write: " + std::generic_category().message(error_number),
              {.file = path_.string()}, Error::Kind::io);
}

void OutputFile::discard() noexcept {
  if (descriptor_ >= 0) close(std::exchange(descriptor_, -1));
  if (!draft_.empty()) unlink(draft_.c_str());
  draft_.clear();
  if (earlier_signal_mask_) pthread_sigmask(SIG_SETMASK, &*earlier_signal_mask_, nullptr);
  earlier_signal_mask_.reset();
}

}  // namespace labyrinth::detail
