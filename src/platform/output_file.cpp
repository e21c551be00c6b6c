#include "platform/output_file.hpp"

#include <cerrno>
#include <system_error>

#include "labyrinth/error.hpp"

namespace labyrinth::detail {

void OutputFile::write(std::string_view bytes) {
  constexpr std::size_t buffer_size = 1 << 16;
  if (buffer_.size() + bytes.size() < buffer_size) {
    buffer_ += bytes;
    return;
  }
  draft_->write(buffer_);
  buffer_.clear();
  draft_->write(bytes);
}

void OutputFile::commit() {
  draft_->write(buffer_);
  draft_->commit();
}

void fail_to_write(const std::filesystem::path& path, int error_number) {
  throw Error(error_number == ENOENT ? Error::Code::missing_file : Error::Code::io_failure,
              "cannot write: " + std::generic_category().message(error_number), {path.string()});
}

}  // namespace labyrinth::detail
