#include <algorithm>
#include <limits>
#include <string>
#include <type_traits>
#include <vector>

#include "error/mention.hpp"
#include "grid/costs/cost_data.hpp"
#include "grid/kernels.hpp"
#include "grid/places.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::uint8_t priced_cell = 1;
constexpr std::uint8_t zero_cell = 2;

/// The least and the most of some costs, by their bits, which are in the same order.
template <class T>
struct Range {
  using Bits = std::conditional_t<std::is_integral_v<T>, T,
                                  std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>;
  /// One less, so that a wall's 0 wraps round and never counts.
  Bits below_least = Bits(-1);
  Bits most = 0;
};

}  // namespace
}  // namespace labyrinth::detail

#define LABYRINTH_KERNEL "grid/costs/costs.inl"
#include "simd/each_backend.hpp"

namespace labyrinth {
namespace detail {
namespace {

std::string size_text(int width, int height) {
  return std::to_string(width) + " by " + std::to_string(height);
}

template <class From>
std::shared_ptr<const CostData> stored(int width, int height, std::span<const From> costs) {
  check_size(width, height);
  if (const std::uint64_t cells = std::uint64_t{1} * width * height; costs.size() != cells) {
    throw Error(size_text(width, height) + " is " + std::to_string(cells) + " cells, but " +
                std::to_string(costs.size()) + " costs were given");
  }
  auto data = std::make_shared<CostData>(width, height);
  LABYRINTH_DISPATCH(fill_narrowest<From>)(costs.data(), *data);
  if (data->dearest > max_cell_cost) {
    const auto at = std::ranges::find(costs, data->dearest) - costs.begin();
    throw Error("cell " + to_text({static_cast<int>(at % width), static_cast<int>(at / width)}) +
                " costs more than 1e290, so totals could overflow; make a wall's cost infinite");
  }
  return data;
}

}  // namespace

void refuse_free_zeros(const Costs& costs, const Grid& grid) {
  const CostData* const data = CostData::of(costs);
  if (data == nullptr || !data->zeros) return;
  const Bitmap& zeros = *data->zeros;
  const Bitmap& free = free_rows(grid);
  for (int y = 0; y < free.height(); ++y) {
    for (int word = 0; word < free.words(); ++word) {
      const Word both = zeros.row(y)[word] & free.row(y)[word];
      if (both == 0) continue;
      throw Error("cell " + to_text({64 * word + std::countr_zero(both), y}) +
                  " is free and costs 0, which some libraries take for a wall and some for no cost."
                  " Make such cells walls, as " +
                  mention("wall", "0") + " does for a file, or give them a cost above 0");
    }
  }
}

Grid with_walls_of(const Costs& costs, const Grid& grid) {
  const CostData* const data = CostData::of(costs);
  if (data == nullptr) return grid;
  if (costs.width() != grid.width() || costs.height() != grid.height()) {
    throw Error("the costs are " + size_text(costs.width(), costs.height()) + ", but the map is " +
                size_text(grid.width(), grid.height()));
  }
  if (!data->has_walls) return grid;
  const Bitmap& free = free_rows(grid);
  Word closed = 0;
  Bitmap both(grid.width(), grid.height());
  for (int y = 0; y < free.height(); ++y) {
    for (int word = 0; word < free.words(); ++word) {
      const Word zeros = data->zeros ? data->zeros->row(y)[word] : 0;
      both.row(y)[word] = free.row(y)[word] & (data->passable.row(y)[word] | zeros);
      closed |= both.row(y)[word] ^ free.row(y)[word];
    }
  }
  return closed == 0 ? grid : Access::make_grid(std::move(both));
}

}  // namespace detail

Costs::Costs(int width, int height, std::span<const double> costs)
    : data_(detail::stored(width, height, costs)) {}
Costs::Costs(int width, int height, std::span<const float> costs)
    : data_(detail::stored(width, height, costs)) {}
Costs::Costs(int width, int height, std::span<const std::int32_t> costs)
    : data_(detail::stored(width, height, costs)) {}
Costs::Costs(int width, int height, std::span<const std::uint8_t> costs)
    : data_(detail::stored(width, height, costs)) {}

int Costs::width() const noexcept { return empty() ? 0 : data_->passable.width(); }
int Costs::height() const noexcept { return empty() ? 0 : data_->passable.height(); }

double Costs::at(Cell cell) const noexcept {
  constexpr double wall = std::numeric_limits<double>::infinity();
  if (empty()) return 1;
  if (!data_->passable.inside(cell)) return wall;
  if (!data_->passable.test(cell.x, cell.y)) {
    return data_->zeros && data_->zeros->test(cell.x, cell.y) ? 0 : wall;
  }
  const std::size_t index = static_cast<std::size_t>(cell.y) * width() + cell.x;
  return data_->visit([&](const auto* numbers) { return static_cast<double>(numbers[index]); });
}

}  // namespace labyrinth
