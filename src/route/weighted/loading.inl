// The ways from the map into a sheet, and out again.

#include "route/weighted/sheet.inl"

/// The part of a window that lies on the map.
struct Extent {
  Cell corner;
  int width;
  int height;
  /// Whether the whole window lies on the map, and has no wall.
  bool open = false;

  [[nodiscard]] bool whole() const { return width == window_side && height == window_side; }
  [[nodiscard]] Cell row(int y) const { return {corner.x, corner.y + y}; }
};

template <class T>
void load_totals(const Totals<T>& totals, Extent extent, Sheet<T>& sheet) {
  const bool whole = extent.whole();
  if (!whole) {
    std::memset(sheet, 0, window_side * sizeof(Row<T>));
    for (int y = 0; y < extent.height; ++y) {
      std::memcpy(&sheet[y], totals.address(extent.row(y)), extent.width * sizeof(T));
    }
  }
  for (int y = 0; y < window_side; ++y) {
    const auto* const stored =
        whole ? totals.address(extent.row(y)) : reinterpret_cast<const std::byte*>(&sheet[y]);
    for (int i = 0; i < packs_in_row<T>; ++i) {
      Pack<T> pack;
      std::memcpy(&pack, stored + i * sizeof pack, sizeof pack);
      sheet[y][i] = flip<T>(pack);
    }
  }
}

template <class T>
[[gnu::always_inline]] inline void store_row(const Row<T>& row, void* stored) {
  for (int i = 0; i < packs_in_row<T>; ++i) {
    const Pack<T> pack = flip<T>(row[i]);
    std::memcpy(static_cast<std::byte*>(stored) + i * sizeof pack, &pack, sizeof pack);
  }
}

template <class T>
void store_totals(const Sheet<T>& sheet, Extent extent, Totals<T> totals) {
  const bool whole = extent.width == window_side;
  for (int y = 0; y < extent.height; ++y) {
    Row<T> part;
    std::byte* const stored = totals.address(extent.row(y));
    store_row(sheet[y], whole ? static_cast<void*>(stored) : &part);
    if (!whole) std::memcpy(stored, &part, extent.width * sizeof(T));
  }
}

template <class T, class Number>
void load_numbers(const Number* numbers, std::size_t map_width, Extent extent, Sheet<T>& sheet) {
  numbers += extent.corner.y * map_width + extent.corner.x;
  Number part[window_side][window_side];
  if (!extent.whole()) {
    std::memset(part, 0, sizeof part);
    for (int y = 0; y < extent.height; ++y) {
      std::memcpy(part[y], numbers + y * map_width, extent.width * sizeof(Number));
    }
    numbers = part[0];
    map_width = window_side;
  }
  for (int y = 0; y < window_side; ++y, numbers += map_width) {
    for (int i = 0; i < packs_in_row<T>; ++i) {
      sheet[y][i] = simd::load_as<T>(numbers + i * simd::pack_size<T>);
    }
  }
}

/// Each cell's own cost. What it gives for a wall is finite, and means nothing.
template <class T>
void load_costs(const Ground& ground, Extent extent, Sheet<T>& sheet) {
  const CostData* const data = ground.tariff.data();
  if (data == nullptr) {
    for (Row<T>& row : sheet) {
      for (Pack<T>& pack : row.packs) pack = all(T{1});
    }
    return;
  }
  const auto load = [&]<class Number>(const Buffer<Number>* numbers) {
    if (numbers != nullptr) load_numbers<T>(numbers->data(), ground.free->width(), extent, sheet);
  };
  load(std::get_if<Buffer<std::uint8_t>>(&data->numbers));
  load(std::get_if<Buffer<std::uint16_t>>(&data->numbers));
  if constexpr (std::is_floating_point_v<T>) {
    load(std::get_if<Buffer<float>>(&data->numbers));
    load(std::get_if<Buffer<double>>(&data->numbers));
  }
}

inline Extent extent_of(const Bitmap& free, Cell corner) {
  Extent extent{corner, std::min(window_side, free.width() - corner.x),
                std::min(window_side, free.height() - corner.y)};
  extent.open = FreeCells(free, corner).all();
  return extent;
}

/// Writes `unreached` over the walls, and over what lies off the map. Counts the other cells.
template <class T>
int close_walls(FreeCells free, Sheet<T>& sheet) {
  using Bits = simd::BitsOf<T>;
  int free_cells = 0;
  for (int y = 0; y < window_side; ++y) {
    const std::uint32_t row = free.row(y);
    free_cells += std::popcount(row);
    for (int i = 0; i < packs_in_row<T>; ++i) {
      sheet[y][i] = (all<Bits>(row) & column_bits<Bits>(i)) == 0 ? all(unreached<T>) : sheet[y][i];
    }
  }
  return free_cells;
}
