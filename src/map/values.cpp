#include "map/values.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "grid/kernels.hpp"
#include "map/cell_sets.hpp"
#include "map/form.hpp"
#include "map/pricing.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::size_t byte_values = 256;
constexpr int slot_bits = 13;
static_assert(std::size_t{1} << slot_bits == 2 * Values::most_kinds);

std::size_t offset_of_row(Size size, int y) {
  return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.width);
}

std::uint64_t cells_in(Size size) {
  return static_cast<std::uint64_t>(size.width) * static_cast<std::uint64_t>(size.height);
}

/// Numbers in order, then NaNs and words.
std::vector<double> in_order(std::vector<double> values) {
  std::ranges::sort(values, [](double a, double b) {
    if (std::isnan(a) && std::isnan(b)) return identity(a) < identity(b);
    return !std::isnan(a) && !(a >= b);
  });
  values.erase(std::ranges::unique(values, {}, identity).begin(), values.end());
  return values;
}

bool is_same(const Bitmap& cells, const Bitmap& other) {
  for (int y = 0; y < cells.height(); ++y) {
    if (!std::equal(cells.row(y), cells.row(y) + cells.words(), other.row(y))) return false;
  }
  return true;
}

}  // namespace

Keep keep_for(const LoadOptions& options) {
  if (options.keep_values || options.weighted ||
      std::ranges::any_of(named_cells(options), needs_values) ||
      std::ranges::any_of(options.edits, needs_values, &Edit::cells)) {
    return Keep::cells;
  }
  return options.wall || options.free ? Keep::kinds : Keep::nothing;
}

Values Values::of_kinds(std::vector<double> kinds) {
  Values values;
  values.kinds_ = in_order(std::move(kinds));
  return values;
}

Values Values::of_grid(const Grid& grid, double free, double wall, std::vector<Spot> spots) {
  std::int64_t free_cells = grid.free_cells();
  std::int64_t walls = cell_count(grid) - free_cells;
  std::vector<double> kinds;
  for (const Spot& spot : spots) {
    --(grid.is_free(spot.cell) ? free_cells : walls);
    kinds.push_back(spot.value);
  }
  if (free_cells > 0) kinds.push_back(free);
  if (walls > 0) kinds.push_back(wall);
  Values values = of_kinds(std::move(kinds));
  values.size_ = {grid.width(), grid.height()};
  values.palette_ = {wall, free};
  values.bits_ = grid;
  std::ranges::sort(spots, {}, [](const Spot& spot) { return spot.cell.y; });
  values.spots_ = std::move(spots);
  return values;
}

void Values::read_row(int y, std::span<double> row) const {
  if (bits_) {
    const Bitmap& bits = free_rows(*bits_);
    for (int x = 0; x < size_.width; ++x) row[x] = palette_[bits.test(x, y) ? 1 : 0];
    const auto row_of = [](const Spot& spot) { return spot.cell.y; };
    for (const Spot& spot : std::ranges::equal_range(spots_, y, {}, row_of))
      row[spot.cell.x] = spot.value;
  } else if (bytes_) {
    const std::uint8_t* bytes = bytes_->data() + offset_of_row(size_, y);
    for (int x = 0; x < size_.width; ++x) row[x] = palette_[bytes[x]];
  } else {
    std::copy_n(numbers_->data() + offset_of_row(size_, y), size_.width, row.begin());
  }
}

Bitmap Values::where(const std::function<bool(double)>& test) const {
  Bitmap cells(size_.width, size_.height);
  if (kinds_.size() < most_kinds && std::ranges::none_of(kinds_, test)) return cells;
  std::array<std::uint8_t, byte_values> passes{};
  std::ranges::transform(palette_, passes.begin(), test);
  if (bits_) {
    if (passes[0] != passes[1]) add_cells(cells, free_rows(*bits_));
    if (passes[0] != 0) cells.invert();
    for (const auto& [cell, value] : spots_)
      test(value) ? cells.set(cell.x, cell.y) : cells.reset(cell.x, cell.y);
    return cells;
  }
  std::vector<std::uint8_t> row(size_.width);
  for (int y = 0; y < size_.height; ++y) {
    const std::size_t start = offset_of_row(size_, y);
    if (bytes_) {
      std::ranges::transform(bytes_->span().subspan(start, row.size()), row.begin(),
                             [&](std::uint8_t byte) { return passes[byte]; });
    } else {
      std::ranges::transform(numbers_->span().subspan(start, row.size()), row.begin(), test);
    }
    pack_equal(row, 1, cells.row(y));
  }
  return cells;
}

ValuesBuilder::ValuesBuilder(Size size, Keep keep) : ValuesBuilder(size, keep, {}) {}

ValuesBuilder::ValuesBuilder(Size size, Keep keep, std::span<const double> palette)
    : size_(size), keep_(keep), palette_(palette.begin(), palette.end()) {
  if (keep == Keep::cells) bits_.emplace(size.width, size.height);
}

void ValuesBuilder::note_bytes(std::span<const std::uint8_t> bytes) {
  if (seen_.size() == byte_values) return;
  for (const std::uint8_t byte : bytes) {
    if (was_seen_[byte]) continue;
    was_seen_[byte] = true;
    seen_.push_back(byte);
  }
}

void ValuesBuilder::put_row(int y, std::span<const std::uint8_t> bytes) {
  if (!wanted()) return;
  if (seen_.empty()) note_bytes(bytes);
  if (bits_ && seen_.size() <= 2 &&
      pack_two_symbols(bytes, seen_.front(), seen_.back(), bits_->row(y)))
    return;
  note_bytes(bytes);
  if (keep_ == Keep::kinds) return;
  if (bits_ && seen_.size() <= 2) return pack_equal(bytes, seen_.front(), bits_->row(y));
  widen_to_bytes();
  std::ranges::copy(bytes, bytes_.data() + offset_of_row(size_, y));
}

std::size_t ValuesBuilder::index_of(double value) {
  if (value == 0) value = 0;  // Minus zero is no other value.
  for (std::uint64_t slot = identity(value) * 0x9E3779B97F4A7C15 >> (64 - slot_bits);; ++slot) {
    std::uint16_t& entry = slots_[slot % (std::size_t{1} << slot_bits)];
    if (entry == 0) {
      palette_.push_back(value);
      entry = static_cast<std::uint16_t>(palette_.size());
    }
    if (identity(palette_[entry - 1]) == identity(value)) return entry - 1;
  }
}

void ValuesBuilder::put_row(int y, std::span<const double> numbers) {
  if (!wanted()) return;
  slots_.resize(std::size_t{1} << slot_bits);
  row_.resize(numbers.size());
  for (std::size_t x = 0; x < numbers.size() && palette_.size() < Values::most_kinds; ++x)
    row_[x] = static_cast<std::uint8_t>(index_of(numbers[x]));
  if (keep_ == Keep::kinds) return;
  if (palette_.size() <= byte_values) return put_row(y, row_);
  widen_to_numbers();
  std::ranges::copy(numbers, numbers_.data() + offset_of_row(size_, y));
}

void ValuesBuilder::widen_to_bytes() {
  if (!bits_) return;
  bytes_ = Buffer<std::uint8_t>(cells_in(size_));
  for (int y = 0; y < size_.height && !seen_.empty(); ++y) {
    const auto row = bytes_.span().subspan(offset_of_row(size_, y), size_.width);
    unpack_bits(bits_->row(y), row);
    const std::uint8_t one = seen_[0];
    const std::uint8_t zero = seen_[seen_.size() > 1 ? 1 : 0];
    for (std::uint8_t& byte : row) byte = byte != 0 ? one : zero;
  }
  bits_.reset();
}

void ValuesBuilder::widen_to_numbers() {
  if (numbers_.size() > 0) return;
  widen_to_bytes();
  numbers_ = Buffer<double>(cells_in(size_));
  if (!seen_.empty()) {
    std::ranges::transform(bytes_.span(), numbers_.data(),
                           [&](std::uint8_t byte) { return palette_[byte]; });
  }
  bytes_ = {};
}

Values ValuesBuilder::finish(const Grid* grid) && {
  std::vector<double> kinds = palette_;
  if (slots_.empty()) {
    while (palette_.size() < byte_values) palette_.push_back(static_cast<double>(palette_.size()));
    kinds.clear();
    for (const std::uint8_t byte : seen_) kinds.push_back(palette_[byte]);
  }
  Values values = Values::of_kinds(std::move(kinds));
  if (keep_ != Keep::cells || values.kinds_.empty()) return values;
  values.size_ = size_;
  if (bits_) {
    values.palette_ = {palette_[seen_.back()], palette_[seen_.front()]};
    if (grid != nullptr && bits_->test(0, 0) != grid->is_free({0, 0})) {
      bits_->invert();
      std::swap(values.palette_[0], values.palette_[1]);
    }
    const bool shared = grid != nullptr && is_same(*bits_, free_rows(*grid));
    values.bits_ = shared ? *grid : Access::make_grid(std::move(*bits_));
  } else if (numbers_.size() > 0) {
    values.numbers_ = std::make_shared<Buffer<double>>(std::move(numbers_));
  } else {
    palette_.resize(byte_values);
    values.palette_ = std::move(palette_);
    values.bytes_ = std::make_shared<Buffer<std::uint8_t>>(std::move(bytes_));
  }
  return values;
}

}  // namespace labyrinth::detail
