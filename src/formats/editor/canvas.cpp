#include "formats/editor/canvas.hpp"

#include <algorithm>
#include <utility>

#include "error/mention.hpp"
#include "formats/readers.hpp"
#include "grid/access.hpp"

namespace labyrinth::detail::editor {

void Barriers::add(const Cover& cover, Allowance& painting, std::int64_t x, std::int64_t y) {
  constexpr int cost_of_a_fence = 32;
  painting.spend(cover.cells.size() + cover.fences.size() * std::uint64_t{cost_of_a_fence});
  for (const auto& [first, last] : cover.cells) {
    const std::int64_t left = std::max<std::int64_t>(first.x + x, 0);
    const std::int64_t top = std::max<std::int64_t>(first.y + y, 0);
    const std::int64_t right = std::min<std::int64_t>(last.x + x, size_.width - 1);
    const std::int64_t bottom = std::min<std::int64_t>(last.y + y, size_.height - 1);
    if (left > right || top > bottom) continue;
    painting.spend((right - left + 1) * (bottom - top + 1) - 1);
    for (auto row = static_cast<int>(top); row <= bottom; ++row) {
      for (auto column = static_cast<int>(left); column <= right; ++column) close({column, row});
    }
  }
  for (const auto& [cell, south] : cover.fences) {
    const std::int64_t column = cell.x + x;
    const std::int64_t row = cell.y + y;
    if (column < 0 || column + (south ? 0 : 1) >= size_.width) continue;
    if (row < 0 || row + (south ? 1 : 0) >= size_.height) continue;
    fences_.push_back({{static_cast<int>(column), static_cast<int>(row)}, south});
  }
}

void Barriers::add(const Barriers& other) {
  fences_.insert(fences_.end(), other.fences_.begin(), other.fences_.end());
  if (!other.walls_) return;
  Bitmap& own = walls();
  for (int y = 0; y < size_.height; ++y) {
    for (int word = 0; word < own.words(); ++word) own.row(y)[word] |= other.walls_->row(y)[word];
  }
}

Mask Barriers::mask() const {
  return Access::make_mask(walls_ ? walls_->copy() : Bitmap(size_.width, size_.height));
}

void Barriers::pass_over(std::string what, std::string cells, Reading& reading) const {
  if (!empty()) reading.passed_over.push_back({std::move(what), std::move(cells), mask(), fences_});
}

Map Barriers::to_map(const LoadOptions& options) && {
  walls().invert();
  Map map = make_map(std::move(walls()), options);
  if (fences_.empty()) return map;
  Bitmap east(size_.width, size_.height);
  Bitmap south(size_.width, size_.height);
  for (const Fence& fence : fences_) (fence.south ? south : east).set(fence.cell.x, fence.cell.y);
  map.fences = {Access::make_mask(std::move(east)), Access::make_mask(std::move(south))};
  return map;
}

LayerValues::LayerValues(Size size, Keep keep) : size_(size), keep_(keep) {
  if (keep == Keep::cells) rows_.resize(static_cast<std::size_t>(size.height));
}

void LayerValues::note(Cell cell, std::uint32_t value) {
  if (keep_ == Keep::kinds && kinds_.size() <= Values::most_kinds) kinds_.insert(value);
  if (keep_ != Keep::cells || value == 0) return;
  std::vector<std::uint32_t>& row = rows_[static_cast<std::size_t>(cell.y)];
  row.resize(static_cast<std::size_t>(size_.width));
  row[static_cast<std::size_t>(cell.x)] = value;
}

Values LayerValues::finish() const {
  if (keep_ != Keep::cells) return Values::of_kinds({kinds_.begin(), kinds_.end()});
  ValuesBuilder values(size_, keep_);
  std::vector<double> numbers;
  for (int y = 0; y < size_.height; ++y) {
    const std::vector<std::uint32_t>& row = rows_[static_cast<std::size_t>(y)];
    numbers.assign(row.begin(), row.end());
    numbers.resize(static_cast<std::size_t>(size_.width));
    values.put_row(y, numbers);
  }
  return std::move(values).finish();
}

Allowance unpacking_allowance(const LoadOptions& options) {
  return {"the layers together unpack", std::max(options.max_cells, LoadOptions().max_cells),
          compose("cells ({})", mention("max-cells"))};
}

}  // namespace labyrinth::detail::editor
