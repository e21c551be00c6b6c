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

bool holds(const Bitmap& bits, Cell cell) { return bits.inside(cell) && bits.test(cell.x, cell.y); }

}  // namespace

const detail::Tiles& detail::GridData::tiles() const {
  const std::scoped_lock lock(building_);
  if (!tiles_) tiles_ = monitor_ ? Tiles(rows_, *monitor_) : Tiles(rows_);
  return *tiles_;
}

const Bitmap& detail::GridData::columns() const {
  const std::scoped_lock lock(building_);
  if (!columns_) columns_ = monitor_ ? rows_.transposed(*monitor_) : rows_.transposed();
  return *columns_;
}

Mask::Mask() noexcept {
  static const auto nothing = std::make_shared<const Bitmap>(0, 0);
  bits_ = nothing;
}

Mask::Mask(int width, int height, std::span<const std::uint8_t> members)
    : bits_(std::make_shared<Bitmap>(inverted(zero_cells(width, height, members)))) {}

int Mask::width() const noexcept { return bits_->width(); }
int Mask::height() const noexcept { return bits_->height(); }
bool Mask::contains(Cell cell) const noexcept { return holds(*bits_, cell); }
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

int Grid::width() const noexcept { return data_->rows().width(); }
int Grid::height() const noexcept { return data_->rows().height(); }
bool Grid::is_free(Cell cell) const noexcept { return holds(data_->rows(), cell); }
std::int64_t Grid::free_cells() const { return data_->rows().count(); }
Mask Grid::walls() const { return detail::Access::make_mask(inverted(data_->rows().copy())); }

}  // namespace labyrinth
