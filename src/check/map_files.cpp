#include "check/map_files.hpp"

#include <algorithm>
#include <set>

#include "error/mention.hpp"
#include "platform/paths.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"
#include "text/extension.hpp"

namespace labyrinth::query {
namespace {

namespace fs = std::filesystem;
using namespace detail;

bool is_image(const fs::path& path) {
  return has_extension(path, {".png", ".bmp", ".pbm", ".pgm", ".ppm", ".pnm", ".jpg", ".jpeg"});
}

bool is_yaml(const fs::path& path) { return has_extension(path, {".yaml", ".yml"}); }

bool is_map(const fs::path& path) {
  return is_image(path) || is_yaml(path) ||
         has_extension(path, {".txt", ".csv", ".tsv", ".npy", ".asc", ".map", ".tmx", ".tmj",
                              ".json", ".ldtk", ".ldtkl", ".npy", ".asc"});
}

/// What commonly lies beside maps, and is plainly not one.
bool is_companion(const fs::path& path) {
  std::error_code unknown;
  // A project's separate levels lie in a folder of its name, and are checked through the project.
  if (has_extension(path, {".ldtkl"})) return fs::exists(path.parent_path() += ".ldtk", unknown);
  return has_extension(path, {".scen", ".tsx", ".tsj", ".tx", ".tj", ".md", ".svg", ".toml", ".prj",
                              ".tiled-project", ".tiled-session"});
}

class Finder {
 public:
  explicit Finder(const MapSearch& search) : search_(search) {}

  void add_operand(const std::string& operand) {
    std::error_code unknown;
    if (operand == "-" || !fs::is_directory(path_of(operand), unknown)) {
      add_file(operand);
      return;
    }
    const std::size_t before = maps_.size();
    add_folder(path_of(operand));
    if (maps_.size() == before) maps_.push_back({operand, "this folder holds no map file"});
  }

  std::vector<MapFile> finish(const Warn& warn) {
    if (!passed_over_.empty()) {
      warn(compose(
          "passed over {} with no map extension, such as {}; name a file, or give {}, to check it",
          counted(std::ssize(passed_over_), "file"), passed_over_.front().generic_string(),
          mention("format")));
    }
    return std::move(maps_);
  }

 private:
  void add_file(const std::string& path) {
    const std::size_t before = maps_.size();
    if (search_.reading.level.empty() &&
        (search_.any_extension || has_extension(path_of(path), {".ldtk", ".json"}))) {
      const auto levels = std::make_shared<Levels>(path_of(path), search_.reading);
      for (const std::string& level : levels->names())
        maps_.push_back({.path = path, .level = level, .levels = levels});
    }
    if (maps_.size() == before) maps_.push_back({.path = path});
  }

  void add_folder(const fs::path& folder) {
    std::error_code fault;
    // A link may lead back to a folder that is being read.
    const auto is_this = [&](const fs::path& open) { return fs::equivalent(open, folder, fault); };
    if (std::ranges::any_of(open_folders_, is_this)) return;
    open_folders_.push_back(folder);
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folder, fault), end; entry != end; entry.increment(fault)) {
      if (!entry->path().filename().string().starts_with('.')) entries.push_back(*entry);
    }
    if (fault) {
      maps_.push_back({folder.generic_string(), "cannot read this folder: " + fault.message()});
    }
    std::sort(entries.begin(), entries.end());
    add_entries(entries);
    open_folders_.pop_back();
  }

  void add_entries(const std::vector<fs::directory_entry>& entries) {
    std::set<fs::path> yaml_stems;
    for (const fs::path& path : entries) {
      if (is_yaml(path)) yaml_stems.insert(path.stem());
    }
    for (const fs::directory_entry& entry : entries) {
      const fs::path& path = entry.path();
      std::error_code unknown;
      if (entry.is_directory(unknown)) {
        const auto& skipped = search_.skipped_folder;
        if (!skipped || !fs::equivalent(path, *skipped, unknown)) add_folder(path);
      } else if (is_companion(path) || (is_image(path) && yaml_stems.contains(path.stem()))) {
        continue;
      } else if (!entry.is_other(unknown) && (search_.any_extension || is_map(path))) {
        add_file(path.generic_string());
      } else {
        passed_over_.push_back(path);
      }
    }
  }

  const MapSearch& search_;
  std::vector<MapFile> maps_;
  std::vector<fs::path> passed_over_;
  std::vector<fs::path> open_folders_;
};

}  // namespace

std::vector<MapFile> find_maps(const std::vector<std::string>& operands, const MapSearch& search,
                               const Warn& warn) {
  Finder finder(search);
  for (const std::string& operand : operands) finder.add_operand(operand);
  return finder.finish(warn);
}

}  // namespace labyrinth::query
