#pragma once

// The files of a Tiled map. JSON ones are rebuilt in the shape of their XML twins, so that one
// reader serves both.

#include <filesystem>
#include <map>
#include <memory>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include "formats/source.hpp"

namespace labyrinth::detail::tiled {

/// The deepest nesting of groups, and of properties.
inline constexpr int max_depth = 64;

/// Fills `document` from JSON text. The top element is `root_name` unless the text has a type.
void parse_json(const Source& source, std::string_view text, const char* root_name,
                pugi::xml_document& document);

/// An element, and the file against which the names in it are resolved.
struct Element {
  pugi::xml_node node;
  std::filesystem::path file;
};

/// Owns a map's documents, and reads each file once.
class Documents {
 public:
  /// Throws Error unless the top element is `root_name`.
  [[nodiscard]] Element parse(Source& source, const char* root_name);
  /// As parse, for the file that `referrer` calls `name`.
  [[nodiscard]] Element open(const Element& referrer, std::string_view name, const char* root_name);

  [[nodiscard]] const std::vector<std::filesystem::path>& files() const noexcept { return files_; }

 private:
  std::vector<std::unique_ptr<pugi::xml_document>> documents_;
  std::map<std::filesystem::path, Element> opened_;
  std::vector<std::filesystem::path> files_;
  std::uint64_t bytes_ = 0;
};

// These throw Error for an attribute that is present but malformed.
[[nodiscard]] double number_of(pugi::xml_node node, const char* name, double absent = 0);
/// Within 32 bits, signed or not.
[[nodiscard]] std::int64_t integer_of(pugi::xml_node node, const char* name,
                                      std::int64_t absent = 0);

}  // namespace labyrinth::detail::tiled
