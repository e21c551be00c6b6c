// One libFuzzer program for every target. LABYRINTH_FUZZ picks one.

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <map>

#include "targets.hpp"

namespace labyrinth::fuzz {
namespace {

using Target = void (*)(std::string_view);

Target chosen_target() {
  const std::map<std::string_view, Target> targets = {
      {"text", text_target},      {"table", table_target},     {"brackets", brackets_target},
      {"esri", esri_target},      {"lattice", lattice_target}, {"npy", npy_target},
      {"image", image_target},    {"jpeg", image_target},      {"maze", maze_target},
      {"tiled", tiled_target},    {"ldtk", ldtk_target},       {"words", words_target},
      {"cells", cells_target},    {"config", config_target},   {"judge", judge_target},
      {"solvers", solvers_target}};
  const char* name = std::getenv("LABYRINTH_FUZZ");
  require(name != nullptr && targets.contains(name), "LABYRINTH_FUZZ names a target");
  return targets.at(name);
}

}  // namespace
}  // namespace labyrinth::fuzz

extern "C" int __real_open(const char* path, int flags, ...);

/// Stands in for open(), so that a mutated file name reaches nothing else on the machine.
extern "C" int __wrap_open(const char* path, int flags, ...) {
  if (std::filesystem::path(path).lexically_normal().parent_path() ==
      labyrinth::fuzz::named_files) {
    return __real_open(path, flags);
  }
  errno = ENOENT;
  return -1;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const labyrinth::fuzz::Target target = labyrinth::fuzz::chosen_target();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
