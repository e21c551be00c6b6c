// One description of each type serves for both writing and reading. Numbers are little-endian, and
// counts take 64 bits, so that an archive opens on any machine.

#include "map/archive.hpp"

#include <algorithm>

#include "grid/access.hpp"
#include "labyrinth/error.hpp"
#include "map/contents.hpp"

namespace labyrinth::detail {

static_assert(std::endian::native == std::endian::little);

class Archive {
 public:
  /// For writing.
  explicit Archive(const Grid& grid) : grid_(grid) {}
  Archive(const Grid& grid, std::string_view input) : grid_(grid), input_(input) {}

  /// `map` has the grid's size, and is changed only by reading.
  void pass_map(Map& map) {
    std::uint8_t version = 1;
    bool has_contents = map.contents != nullptr;
    (*this)(version);
    require(version == 1);
    (*this)(map.level, map.fences.east, map.fences.south, has_contents);
    for (Marker& marker : map.markers) pass(marker.properties);
    if (has_contents) {
      auto contents = std::make_shared<Contents>(input_ ? Contents() : *map.contents);
      (*this)(contents->notation, contents->layers, contents->tiles, contents->shapes,
              contents->shape_fences, contents->solid, contents->wall, contents->free,
              contents->closed);
      map.contents = std::move(contents);
    }
    require(input_.value_or("").empty());
  }

  [[nodiscard]] std::string take_output() { return std::move(output_); }

 private:
  template <class... Parts>
  void operator()(Parts&... parts) {
    (pass(parts), ...);
  }

  static void require(bool sound) {
    if (!sound) throw Error("the saved map is damaged, or comes from a later release");
  }

  void pass_bytes(void* bytes, std::size_t count) {
    if (!input_) {
      output_.append(static_cast<const char*>(bytes), count);
      return;
    }
    require(count <= input_->size());
    input_->copy(static_cast<char*>(bytes), count);
    input_->remove_prefix(count);
  }

  /// Every item takes a byte at least, which bounds what damaged input can allocate.
  std::size_t pass_count(std::uint64_t count) {
    pass(count);
    require(!input_ || count <= input_->size());
    return static_cast<std::size_t>(count);
  }

  /// One of the first `choices` numbers.
  std::uint8_t pass_choice(std::size_t choice, std::size_t choices) {
    auto byte = static_cast<std::uint8_t>(choice);
    pass(byte);
    require(byte < choices);
    return byte;
  }

  template <class Number>
    requires std::is_arithmetic_v<Number>
  void pass(Number& number) {
    pass_bytes(&number, sizeof number);
  }
  void pass(bool& truth) { truth = pass_choice(truth ? 1 : 0, 2) != 0; }
  void pass(Notation& notation) {
    notation = static_cast<Notation>(pass_choice(static_cast<std::size_t>(notation), 3));
  }
  void pass(std::string& text) {
    text.resize(pass_count(text.size()));
    pass_bytes(text.data(), text.size());
  }
  template <class Item>
  void pass(std::vector<Item>& items) {
    const std::size_t count = pass_count(items.size());
    for (std::size_t i = 0; i < count; ++i) pass(input_ ? items.emplace_back() : items[i]);
  }
  template <class First, class Second>
  void pass(std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }
  void pass(std::optional<std::string>& text) {
    if (pass_choice(text ? 1 : 0, 2) != 0) pass(text ? *text : text.emplace());
  }
  void pass(std::map<std::uint32_t, Tile>& tiles) {
    std::vector<std::pair<std::uint32_t, Tile>> list(tiles.begin(), tiles.end());
    pass(list);
    tiles.insert(list.begin(), list.end());
  }

  void pass(Cell& cell) {
    (*this)(cell.x, cell.y);
    require(free_rows(grid_).inside(cell));
  }
  void pass(Rect& rect) { (*this)(rect.first, rect.last); }
  void pass(Fence& fence) { (*this)(fence.cell, fence.south); }
  void pass(Values::Spot& spot) { (*this)(spot.cell, spot.value); }
  void pass(Tile& tile) { (*this)(tile.tileset, tile.id, tile.properties); }
  void pass(MapObject& object) {
    (*this)(object.cells, object.properties, object.tile, object.fences);
  }
  void pass(Layer& layer) {
    (*this)(layer.name, layer.values, layer.names, layer.holds_tiles, layer.objects, layer.walls);
  }
  void pass(Property& property) {
    pass(property.name);
    const std::uint8_t type = pass_choice(property.value.index(), 3);
    if (input_) property.value = std::array<Property::Value, 3>{false, 0.0, std::string()}[type];
    std::visit([this](auto& value) { pass(value); }, property.value);
  }

  /// Writes `cells`, or reads a set of the grid's size.
  Bitmap pass_cells(const Bitmap& cells) {
    Bitmap passed = input_ ? Bitmap(grid_.width(), grid_.height()) : cells.copy();
    for (int y = 0; y < passed.height(); ++y) {
      pass_bytes(passed.row(y), static_cast<std::size_t>(passed.width() + 7) / 8);
      passed.row(y)[passed.words() - 1] &= passed.last_word_mask();
    }
    return passed;
  }
  void pass(Mask& mask) {
    if (pass_choice(mask.width() > 0 ? 1 : 0, 2) != 0)
      mask = Access::make_mask(pass_cells(Access::bits(mask)));
  }

  template <class Item>
  void pass_plane(std::shared_ptr<const Buffer<Item>>& plane) {
    const auto cells = static_cast<std::size_t>(cell_count(grid_));
    if (!input_) {
      output_.append(reinterpret_cast<const char*>(plane->data()), cells * sizeof(Item));
      return;
    }
    require(cells <= input_->size() / sizeof(Item));
    auto read = std::make_shared<Buffer<Item>>(cells);
    pass_bytes(read->data(), cells * sizeof(Item));
    plane = std::move(read);
  }

  void pass(Values& values) {
    enum Storage : std::uint8_t { none, grid_bits, own_bits, bytes, numbers, storages };
    Storage storage = values.bytes_ ? bytes : values.numbers_ ? numbers : none;
    if (values.bits_)
      storage = &free_rows(*values.bits_) == &free_rows(grid_) ? grid_bits : own_bits;
    storage = static_cast<Storage>(pass_choice(storage, storages));
    (*this)(values.kinds_, values.palette_, values.spots_);
    if (storage == none) return;
    values.size_ = {grid_.width(), grid_.height()};
    require(values.palette_.size() == (storage == numbers ? 0 : storage == bytes ? 256 : 2));
    if (storage == grid_bits) values.bits_ = grid_;
    if (storage == own_bits)
      values.bits_ = Access::make_grid(pass_cells(free_rows(values.bits_.value_or(grid_))));
    if (storage == bytes) pass_plane(values.bytes_);
    if (storage == numbers) pass_plane(values.numbers_);
  }

  const Grid& grid_;
  std::optional<std::string_view> input_;
  std::string output_;
};

std::string archive_of(const Map& map) {
  const auto has_properties = [](const Marker& marker) { return !marker.properties.empty(); };
  if (!map.contents && map.level.empty() && map.fences.east.width() == 0 &&
      map.fences.south.width() == 0 && std::ranges::none_of(map.markers, has_properties))
    return {};
  Map copy = map;
  Archive archive(map.grid);
  archive.pass_map(copy);
  return archive.take_output();
}

void restore(Map& map, std::string_view archive) {
  if (!archive.empty()) Archive(map.grid, archive).pass_map(map);
}

}  // namespace labyrinth::detail
