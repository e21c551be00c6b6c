#pragma once

// A Tiled project holds the default properties of each class. A map does not name its project.

#include <map>
#include <string>
#include <vector>

#include "formats/tiled/documents.hpp"

namespace labyrinth::detail::tiled {

/// The classes, by name, of the nearest project that lies in or above the map's folder and has the
/// map in its folders. A project that cannot be read gives a warning.
[[nodiscard]] std::map<std::string, pugi::xml_node> project_classes(
    Documents& documents, const Element& map, std::vector<std::string>& warnings);

}  // namespace labyrinth::detail::tiled
