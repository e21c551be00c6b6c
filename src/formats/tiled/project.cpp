#include "formats/tiled/project.hpp"

#include "error/mention.hpp"
#include "formats/files.hpp"

namespace labyrinth::detail::tiled {
namespace {

namespace fs = std::filesystem;

constexpr int most_folders_up = 8;

bool has_in_its_folders(const Element& project, const fs::path& map) {
  for (const pugi::xml_node folder : project.node.children("folder")) {
    const fs::path way =
        map.lexically_relative(neighbour(project.file, folder.child_value()).lexically_normal());
    if (!way.empty() && *way.begin() != "..") return true;
  }
  return !project.node.child("folder");
}

pugi::xml_node find_project(Documents& documents, const fs::path& map) {
  fs::path folder = map;
  for (int up = 0; up <= most_folders_up && folder.has_relative_path(); ++up) {
    folder = folder.parent_path();
    for (const fs::path& path : files_in(folder)) {
      if (path.extension() != ".tiled-project") continue;
      const std::u8string name = path.filename().u8string();
      const Element project =
          documents.open({{}, path}, std::string(name.begin(), name.end()), "project");
      if (has_in_its_folders(project, map)) return project.node;
    }
  }
  return {};
}

}  // namespace

std::map<std::string, pugi::xml_node> project_classes(Documents& documents, const Element& map,
                                                      std::vector<std::string>& warnings) {
  std::map<std::string, pugi::xml_node> classes;
  if (map.file.empty() || map.file == "-") return classes;
  try {
    const fs::path path = full_path(map.file);
    for (const pugi::xml_node type : find_project(documents, path).children("propertyType"))
      classes.emplace(type.attribute("name").value(), type);
  } catch (const Error& error) {
    warnings.push_back("classes have no default properties: " + Wording::marked_cause(error));
  }
  return classes;
}

}  // namespace labyrinth::detail::tiled
