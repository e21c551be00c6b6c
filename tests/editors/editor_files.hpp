#pragma once

// Small maps from level editors, and what was read from them. Their cells are 10 pixels wide.

#include <sstream>

#include "formats/fixtures.hpp"

namespace labyrinth::test {

inline std::string tmx(const std::string& body, const std::string& size = "width='3' height='2'") {
  return "<?xml version='1.0'?>\n<map orientation='orthogonal' tilewidth='10' tileheight='10' " +
         size + ">" + body + "</map>";
}

inline std::string json(const std::string& text) { return replaced(text, "'", "\""); }

inline std::string tmj(const std::string& layers, const std::string& more = "") {
  return json("{'width':3,'height':2,'tilewidth':10,'tileheight':10," + more + "'layers':[" +
              layers + "]}");
}

inline std::string csv_layer(const std::string& name, const std::string& gids) {
  return "<layer name='" + name + "'><data encoding='csv'>" + gids + "</data></layer>";
}

/// With '#' for the cells that `cells` names.
inline std::string selected(const Map& map, const std::string& cells) {
  return drawing(Grid(map.grid.width(), map.grid.height(), select_cells(map, cells).bytes()));
}

/// "1,0e 2,0s": the cells with a fence to their east or south.
inline std::string fences_of(const Map& map) {
  std::string text;
  for (int y = 0; y < map.grid.height(); ++y) {
    for (int x = 0; x < map.grid.width(); ++x) {
      const std::string cell = " " + std::to_string(x) + "," + std::to_string(y);
      if (map.fences.east.contains({x, y})) text += cell + "e";
      if (map.fences.south.contains({x, y})) text += cell + "s";
    }
  }
  return text.empty() ? text : text.substr(1);
}

/// "a=1 b='text' c=true".
inline std::string properties_of(const Marker& marker) {
  std::ostringstream text;
  for (const auto& [name, value] : marker.properties) {
    const char* quote = std::holds_alternative<std::string>(value) ? "'" : "";
    text << (text.tellp() > 0 ? " " : "") << name << '=' << quote << std::boolalpha;
    std::visit([&](const auto& held) { text << held << quote; }, value);
  }
  return text.str();
}

inline LoadOptions closing(const std::string& cells) { return {.edits = {{.cells = cells}}}; }

}  // namespace labyrinth::test
