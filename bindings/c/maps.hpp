#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "options.hpp"

struct lab_map {
  /// Shared with the answers and routers that refer to it.
  std::shared_ptr<const labyrinth::Map> map;
  /// For a picture's title.
  std::string name = "-";
  std::optional<lab_frame> frame{};
};

namespace labyrinth::c {

/// A map and a command's arguments, with the files that they named.
struct Request {
  /// The map is as the arguments change it.
  Request(const lab_map& given, const lab_options* options, const query::Usage& usage);

  /// Work on it belongs inside a FileScope of `files`.
  [[nodiscard]] query::Subject subject(const Caller& caller) const;

  std::shared_ptr<const Map> map;
  std::string name;
  std::shared_ptr<detail::SuppliedFiles> files;
  query::Arguments arguments;
};

void check_room(const Grid& grid, const void* buffer, std::size_t size, const char* argument);

/// As much of a caller's buffer as has an item for each cell. Throws if it is too small.
template <class Item>
std::span<Item> over_map(const Grid& grid, Item* buffer, std::size_t size, const char* argument) {
  check_room(grid, buffer, size, argument);
  return {buffer, static_cast<std::size_t>(grid.width()) * grid.height()};
}

/// Null is allowed only for no cells.
inline std::span<const lab_cell> cells_at(const lab_cell* cells, std::size_t count,
                                          const char* argument) {
  return {count > 0 ? not_null(cells, argument) : cells, count};
}

/// The options of lab_allowed.
[[nodiscard]] const query::Usage& allowed_usage();

/// As Mask::bytes.
void write_members(const Mask& mask, std::span<std::uint8_t> bytes);

}  // namespace labyrinth::c
