#include "labyrinth/grid.hpp"

#include "grid/access.hpp"
#include "grid/kernels.hpp"
#include "labyrinth/error.hpp"

namespace labyrinth {
namespace {

using detail::Bitmap;

Bitmap zero_cells(int width, int height, std::span<const std::uint8_t> bytes) {
  detail::check_size(width, height);
  const auto row_size = static_cast<std::size_t>(width);
  if (bytes.size() != row_size * height) {
    throw Error(std::to_string(width) + " by " + std::to_string(height) + " is " +
                std::to_string(row_size * height) + " cells, but " + std::to_string(bytes.size()) +
                " were given");
  }
  Bitmap zeros(width, height);
  detail::pack_equal_rows(bytes.data(), 0, zeros);
  return zeros;
}

Bitmap inverted(Bitmap bits) {
  bits.invert();
  return bits;
}

bool is_member(const Bitmap& bits, Cell cell) {
  return bits.inside(cell) && bits.test(cell.x, cell.y);
}

}  // namespace

namespace detail {

GridData::GridData(Bitmap free, const Monitor* monitor)
    : size_{free.width(), free.height()}, rows_(std::move(free)), built_rows_(&*rows_) {
  if (monitor != nullptr) monitor_ = monitor->for_helper();
}

GridData::GridData(Grid turned)
    : size_{turned.height(), turned.width()}, turned_(std::move(turned)) {}

const Bitmap& GridData::build_rows() const {
  const std::scoped_lock lock(building_);
  if (!rows_) rows_ = free_rows(*turned_).transposed();
  built_rows_.store(&*rows_, std::memory_order_release);
  return *rows_;
}

const Tiles& GridData::tiles() const {
  const Bitmap& free = rows();
  const std::scoped_lock lock(building_);
  if (!tiles_) tiles_ = monitor_ ? Tiles(free, *monitor_) : Tiles(free);
  return *tiles_;
}

const Grid& GridData::turned() const {
  const std::scoped_lock lock(building_);
  if (!turned_) {
    turned_ = monitor_ ? Access::make_grid(rows_->transposed(*monitor_), *monitor_)
                       : Access::make_grid(rows_->transposed());
  }
  return *turned_;
}

bool GridData::holds(Cell cell) const noexcept {
  const Bitmap* const built = rows_if_built();
  return built != nullptr ? is_member(*built, cell) : turned_->is_free({cell.y, cell.x});
}

std::int64_t GridData::count() const {
  const Bitmap* const built = rows_if_built();
  return built != nullptr ? built->count() : turned_->free_cells();
}

}  // namespace detail

Mask::Mask() noexcept {
  static const auto nothing = std::make_shared<const Bitmap>(0, 0);
  bits_ = nothing;
}

Mask::Mask(int width, int height, std::span<const std::uint8_t> members)
    : bits_(std::make_shared<Bitmap>(inverted(zero_cells(width, height, members)))) {}

int Mask::width() const noexcept { return bits_->width(); }
int Mask::height() const noexcept { return bits_->height(); }
bool Mask::contains(Cell cell) const noexcept { return is_member(*bits_, cell); }
std::int64_t Mask::count() const { return bits_->count(); }

std::vector<std::uint8_t> Mask::bytes() const {
  const auto row_size = static_cast<std::size_t>(width());
  std::vector<std::uint8_t> bytes(row_size * height());
  for (int y = 0; y < height(); ++y) {
    detail::unpack_bits(bits_->row(y), std::span(bytes).subspan(y * row_size, row_size));
  }
  return bytes;
}

Grid::Grid(int width, int height, std::span<const std::uint8_t> walls)
    : Grid(detail::Access::make_grid(zero_cells(width, height, walls))) {}

Grid Grid::from_rows(const std::vector<std::string>& rows) {
  const std::size_t width = rows.empty() ? 0 : rows.front().size();
  detail::check_size(static_cast<std::int64_t>(width), std::ssize(rows));
  Bitmap free(static_cast<int>(width), static_cast<int>(rows.size()));
  for (int y = 0; y < free.height(); ++y) {
    const std::string& row = rows[y];
    if (row.size() != width) {
      throw Error("this row has " + std::to_string(row.size()) + " cells, but the first has " +
                      std::to_string(width),
                  {.line = y + 1});
    }
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(row.data()), width);
    if (!detail::pack_two_symbols(bytes, '.', '#', free.row(y))) {
      const auto column = static_cast<std::int64_t>(row.find_first_not_of(".#"));
      throw Error("a cell must be '.' or '#'", {.line = y + 1, .column = column + 1});
    }
  }
  return detail::Access::make_grid(std::move(free));
}

int Grid::width() const noexcept { return data_->size().width; }
int Grid::height() const noexcept { return data_->size().height; }
bool Grid::is_free(Cell cell) const noexcept { return data_->holds(cell); }
std::int64_t Grid::free_cells() const { return data_->count(); }
Mask Grid::walls() const { return detail::Access::make_mask(inverted(data_->rows().copy())); }

}  // namespace labyrinth
