#include "platform/protected_files.hpp"

#include "labyrinth/error.hpp"
#include "platform/descriptor.hpp"

namespace labyrinth::detail {

void ProtectedFiles::add(const std::filesystem::path& path) {
  const auto identity = path == "-" ? identity_of(standard_input) : identity_of(path);
  if (identity) identities_.insert(*identity);
}

void ProtectedFiles::refuse(const std::filesystem::path& output) const {
  const auto identity = identity_of(output);
  if (!identity || !identities_.contains(*identity)) return;
  throw Error("this file is an input, and is never written over; choose another name",
              {.file = output.string()});
}

}  // namespace labyrinth::detail
