#pragma once

#include <optional>
#include <string>
#include <utility>

#include "labyrinth/grid.hpp"

namespace labyrinth {

/// A set of a map's cells: a mask of its size, or text such as "1,5-9", "at:2,3:8,9",
/// "layer:Water", "property:cost", "tileset:cave:4-7" or "file:keepout.yaml". docs/formats.md has
/// the forms.
class Cells {
 public:
  Cells() = default;
  // NOLINTBEGIN(google-explicit-constructor): each of these names cells.
  Cells(std::string text) : text_(std::move(text)) {}
  Cells(const char* text) : text_(text) {}
  Cells(Mask mask) : mask_(std::move(mask)) {}
  // NOLINTEND(google-explicit-constructor)

  /// Empty for a mask.
  [[nodiscard]] const std::string& text() const noexcept { return text_; }
  [[nodiscard]] const std::optional<Mask>& mask() const noexcept { return mask_; }

 private:
  std::string text_;
  std::optional<Mask> mask_;
};

}  // namespace labyrinth
