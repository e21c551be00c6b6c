// A number for each cell of a window, and its ways in from the map and out again.

using simd::greater;
using simd::lesser;
using simd::Pack;

constexpr int last = window_side - 1;

template <class T>
constexpr int packs_in_row = window_side / simd::pack_size<T>;

template <class T>
Pack<T> all(T value) {
  return value - Pack<T>{};
}

template <class T>
Pack<simd::BitsOf<T>> differing_bits(Pack<T> a, Pack<T> b) {
  return reinterpret_cast<Pack<simd::BitsOf<T>>>(a) ^ reinterpret_cast<Pack<simd::BitsOf<T>>>(b);
}

/// For each cell of a row's pack i, the bit that stands for its column.
template <class Bits>
Pack<Bits> column_bits(int i) {
  return 1 << (simd::lane_numbers<Bits>() + i * simd::pack_size<Bits>);
}

/// Turns totals as they are stored into numbers, and back.
template <class T>
Pack<T> flip(Pack<T> pack) {
  return reinterpret_cast<Pack<T>>(differing_bits<T>(pack, all(unreached<T>)));
}

template <class T>
struct Row {
  Pack<T> packs[packs_in_row<T>];

  Pack<T>& operator[](int i) { return packs[i]; }
  const Pack<T>& operator[](int i) const { return packs[i]; }
  [[nodiscard]] T cell(int x) const {
    T value;
    std::memcpy(&value, reinterpret_cast<const char*>(packs) + x * sizeof(T), sizeof(T));
    return value;
  }
  /// For each cell of pack i, the number to its left, or to its right.
  [[nodiscard]] Pack<T> left(int i) const {
    return simd::one_lane_before(i > 0 ? packs[i - 1] : all(unreached<T>), packs[i]);
  }
  [[nodiscard]] Pack<T> right(int i) const {
    return simd::one_lane_after(packs[i],
                                i + 1 < packs_in_row<T> ? packs[i + 1] : all(unreached<T>));
  }
};

/// Pack by pack, so that a row can stay in registers.
template <class T>
[[gnu::always_inline]] inline void copy(const Row<T>& from, Row<T>& to) {
#pragma GCC unroll 8
  for (int i = 0; i < packs_in_row<T>; ++i) to[i] = from[i];
}

/// The rows past the window's keep sheets from lying a multiple of 4096 bytes apart, where a load
/// from one would wait for a store to another.
template <class T>
using Sheet = Row<T>[window_side + 3];

template <class T>
void transpose(const Sheet<T>& from, Sheet<T>& to) {
  constexpr int side = simd::pack_size<T>;
  const auto* const in = reinterpret_cast<const Pack<T>*>(from);
  auto* const out = reinterpret_cast<Pack<T>*>(to);
#pragma GCC unroll 2
  for (int i = 0; i < packs_in_row<T>; ++i) {
#pragma GCC unroll 8
    for (int j = 0; j < packs_in_row<T>; ++j) {
      simd::transpose_square(in + i * side * packs_in_row<T> + j,
                             out + j * side * packs_in_row<T> + i, packs_in_row<T>);
    }
  }
}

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

/// Which cells of a window are free.
class FreeCells {
 public:
  FreeCells(const Bitmap& free, Extent extent)
      : bytes_(reinterpret_cast<const std::byte*>(free.row(extent.corner.y)) + extent.corner.x / 8),
        row_bytes_(free.stride() * sizeof(Word)),
        shift_(extent.corner.x % 8),
        height_(extent.height) {}

  /// Bit x says whether the cell in column x is.
  [[nodiscard]] std::uint32_t row(int y) const { return y < height_ ? cut(around_row(y)) : 0; }
  [[nodiscard]] bool all() const {
    if (height_ < window_side) return false;
    std::uint32_t in_every_row = ~0U;
#pragma GCC unroll 16
    for (int y = 0; y < window_side; ++y) in_every_row &= around_row(y);
    return cut(in_every_row) == every_line;
  }

 private:
  [[nodiscard]] std::uint32_t around_row(int y) const {
    std::uint32_t bits = 0;
    std::memcpy(&bits, bytes_ + y * row_bytes_, sizeof bits);
    return bits;
  }
  [[nodiscard]] std::uint32_t cut(std::uint32_t bits) const { return bits >> shift_ & every_line; }

  const std::byte* bytes_;
  std::size_t row_bytes_;
  int shift_;
  int height_;
};

inline Extent extent_of(const Bitmap& free, Cell corner) {
  Extent extent{corner, std::min(window_side, free.width() - corner.x),
                std::min(window_side, free.height() - corner.y)};
  extent.open = FreeCells(free, extent).all();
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
