#pragma once

// What the layers of an editor's map are painted on.

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "formats/editor/outline.hpp"
#include "grid/bitmap.hpp"
#include "map/contents.hpp"

namespace labyrinth::detail::editor {

/// The walls and fences of one source. Takes no room until it has some.
class Barriers {
 public:
  explicit Barriers(Size size) : size_(size) {}

  [[nodiscard]] Size size() const noexcept { return size_; }
  [[nodiscard]] bool empty() const noexcept { return !walls_ && fences_.empty(); }

  /// For a cell of the map.
  void close(Cell cell) { walls().set(cell.x, cell.y); }
  /// Adds what lies on the map of a cover that is moved by `x` and `y`.
  void add(const Cover& cover, Allowance& painting, std::int64_t x = 0, std::int64_t y = 0);
  void add(const Barriers& other);

  /// Of the map's size.
  [[nodiscard]] Mask mask() const;
  [[nodiscard]] const std::vector<Fence>& fences() const noexcept { return fences_; }
  /// Notes the source, unless it is empty, as one that the walls did not come from.
  void pass_over(std::string what, std::string cells, Reading& reading) const;
  /// The map that has these walls and fences.
  [[nodiscard]] Map to_map(const LoadOptions& options) &&;

 private:
  Bitmap& walls() { return walls_ ? *walls_ : walls_.emplace(size_.width, size_.height); }

  Size size_;
  std::optional<Bitmap> walls_;
  std::vector<Fence> fences_;
};

/// The values of one layer, set in any order, and kept as far as the options need them.
class LayerValues {
 public:
  LayerValues(Size size, Keep keep);

  /// For a cell of the map. One that is never set holds 0.
  void set(Cell cell, std::uint32_t value) {
    if (keep_ != Keep::nothing) note(cell, value);
  }
  [[nodiscard]] Values finish() const;

 private:
  void note(Cell cell, std::uint32_t value);

  Size size_;
  Keep keep_;
  std::set<std::uint32_t> kinds_;
  /// A row is empty until it holds more than zeros.
  std::vector<std::vector<std::uint32_t>> rows_;
};

/// Bounds the cells of all the layers that are read, which compression or a far chunk can make
/// many.
[[nodiscard]] Allowance unpacking_allowance(const LoadOptions& options);

}  // namespace labyrinth::detail::editor
