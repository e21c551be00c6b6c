#pragma once

// Arguments as they apply to one map.

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "labyrinth/barrier.hpp"
#include "labyrinth/map.hpp"
#include "query/arguments.hpp"

namespace labyrinth::query {

/// Takes a warning, whose mentions of options are still marked.
using Warn = std::function<void(const std::string& warning)>;

/// From a value of Type::cells.
[[nodiscard]] labyrinth::Cells cells_of(const Value& cells);

/// Every option of Type::cells, but for the edits, counts as naming its cells.
[[nodiscard]] LoadOptions load_options(const Arguments& arguments);
[[nodiscard]] Control control_of(const Arguments& arguments,
                                 std::function<void(double)> progress = {});

/// Reads a map as `arguments` say, from a file or from memory. Its warnings keep their marks.
[[nodiscard]] Map read_map(const std::filesystem::path& path, const Arguments& arguments,
                           std::optional<std::string_view> content = {}, bool keep_values = false);

/// A map that has been read already, as `arguments` change it; empty if they do not. Warns of
/// those that only a reader could have obeyed.
[[nodiscard]] std::optional<Map> amended_map(const Map& map, const Arguments& arguments,
                                             const Warn& warn);

/// From text, a cell, a rectangle, a mask, or a list of places.
[[nodiscard]] Place place_of(const Map& map, const Value& place);

struct End {
  /// Whether the question has this end at all.
  bool taken = false;
  Place place{};
  /// Where the map suggested it; empty when it was given.
  std::optional<std::string> source{};
  /// As DefaultEnd::inside.
  bool inside = false;
};

/// What a question is asked of.
struct Subject {
  /// It must outlive the subject, and any answer about it.
  const Map& map;
  Arguments arguments;
  Control control{};
  /// May be empty.
  Warn on_warning{};
  /// Question::find_ends fills these in.
  End start{};
  End goal{};
  mutable std::vector<std::string> warned{};
  /// Holds `map`, when that was made for this question.
  std::shared_ptr<const Map> own_map{};

  /// Passes each warning on once.
  void warn(const std::string& warning) const;

  /// The union of the places that an option names.
  [[nodiscard]] Place place(std::string_view option) const;
  /// A Type::length in cells.
  [[nodiscard]] std::optional<double> length(std::string_view option) const;
  /// For an option that takes_metres: the steps that fit in a length, and the cells that cover a
  /// size.
  [[nodiscard]] int whole_length(std::string_view option) const;
  [[nodiscard]] std::optional<Size> size(std::string_view option) const;
  [[nodiscard]] MoveOptions move_options() const;
  [[nodiscard]] BuildOptions build_options() const;
};

// Each takes what was given, else what the map suggests.
void find_start(Subject& subject);
void find_both_ends(Subject& subject);

/// The same subject, on its map with the outside closed if the ends call for that.
[[nodiscard]] Subject kept_inside(Subject&& subject);

}  // namespace labyrinth::query
