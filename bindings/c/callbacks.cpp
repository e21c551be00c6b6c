// The caller's callbacks, in the forms that the library takes.

#include <cstdio>

#include "options.hpp"

struct lab_file {
  std::string content;
  std::exception_ptr failure;
};

namespace labyrinth::c {

void Caller::warn(const std::string& marked) const {
  const std::string warning = in_callers_terms(marked, spelling);
  if (on_warning.call != nullptr) return on_warning.call(on_warning.context, warning.c_str());
  std::fprintf(stderr, "labyrinth: warning: %s\n", warning.c_str());
}

query::Warn Caller::warner() const {
  return [caller = *this](const std::string& marked) { caller.warn(marked); };
}

Control Caller::control(const query::Arguments& arguments) const {
  if (on_progress.call == nullptr) return control_of(arguments);
  return control_of(arguments, [progress = on_progress](double share) {
    if (progress.call(progress.context, share) != 0)
      throw Failure{LAB_STOPPED, "the progress callback stopped the work"};
  });
}

std::shared_ptr<detail::SuppliedFiles> Caller::files() const {
  if (on_file.call == nullptr) return nullptr;
  const auto supply = [supplier = on_file](const std::string& path) -> std::optional<std::string> {
    lab_file file;
    const int code = supplier.call(supplier.context, path.c_str(), &file);
    if (file.failure) std::rethrow_exception(file.failure);
    if (code == LAB_MISSING_FILE) return std::nullopt;
    if (code == LAB_OK) return std::move(file.content);
    throw Error(Error::Code::io_failure, "cannot read the file: its callback failed", {path});
  };
  return std::make_shared<detail::SuppliedFiles>(supply);
}

}  // namespace labyrinth::c

void lab_file_append(lab_file* file, const void* bytes, size_t size) {
  if (file == nullptr) return;
  try {
    file->content += labyrinth::c::bytes_of(bytes, size, "bytes");
  } catch (...) {
    file->failure = std::current_exception();
  }
}
