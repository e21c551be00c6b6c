// NumPy's .npy: a signature, a Python dict that gives the type and the shape, then the raw items.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "formats/growing_size.hpp"
#include "formats/table/packer.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::string_view signature = "\x93NUMPY";
constexpr std::size_t most_header_bytes = std::size_t{64} << 10;
constexpr std::int64_t longest_string = 64;

/// A run of items, each `stride` bytes after the last.
struct Items {
  const char* first;
  std::size_t count;
  std::size_t stride;
};

struct ItemType {
  std::size_t size = 0;
  bool big_endian = false;
  void (*put)(const ItemType&, Items, Packer&) = nullptr;
};

template <class T>
T item_at(const char* bytes, bool big_endian) {
  std::array<char, sizeof(T)> raw{};
  std::memcpy(raw.data(), bytes, sizeof(T));
  if (big_endian != (std::endian::native == std::endian::big)) std::ranges::reverse(raw);
  return std::bit_cast<T>(raw);
}

struct Half {
  std::uint16_t bits;

  explicit operator double() const {
    const int exponent = bits >> 10 & 31;
    const int fraction = bits & 1023;
    double size = std::ldexp(exponent == 0 ? 2 * fraction : 1024 + fraction, exponent - 25);
    if (exponent == 31) size = fraction == 0 ? INFINITY : NAN;
    return bits >> 15 != 0 ? -size : size;
  }
};

template <class T>
void put_numbers(const ItemType& type, Items items, Packer& packer) {
  for (std::size_t i = 0; i < items.count; ++i) {
    const T item = item_at<T>(items.first + i * items.stride, type.big_endian);
    if constexpr (std::is_same_v<T, std::uint8_t>) {
      packer.put_byte(item);
    } else {
      packer.put_number(static_cast<double>(item));
    }
  }
}

/// Each is padded with zeros.
template <class Unit>
void put_strings(const ItemType& type, Items items, Packer& packer) {
  std::string text;
  for (std::size_t i = 0; i < items.count; ++i) {
    text.clear();
    for (std::size_t at = 0; at < type.size; at += sizeof(Unit)) {
      const auto unit = item_at<Unit>(items.first + i * items.stride + at, type.big_endian);
      if (unit != 0) append_utf8(text, unit);
    }
    packer.put_field(trim(text));
  }
}

/// For a description such as "<f8".
std::optional<ItemType> type_named(std::string_view name) {
  using Entry = std::pair<std::string_view, decltype(ItemType::put)>;
  constexpr std::array numbers{
      Entry{"b1", put_numbers<std::uint8_t>},  Entry{"u1", put_numbers<std::uint8_t>},
      Entry{"u2", put_numbers<std::uint16_t>}, Entry{"u4", put_numbers<std::uint32_t>},
      Entry{"u8", put_numbers<std::uint64_t>}, Entry{"i1", put_numbers<std::int8_t>},
      Entry{"i2", put_numbers<std::int16_t>},  Entry{"i4", put_numbers<std::int32_t>},
      Entry{"i8", put_numbers<std::int64_t>},  Entry{"f2", put_numbers<Half>},
      Entry{"f4", put_numbers<float>},         Entry{"f8", put_numbers<double>}};
  const bool big_endian = name.starts_with('>');
  if (!name.empty() && has("<>|=", name[0])) name.remove_prefix(1);
  const std::int64_t count = name.empty() ? 0 : to_integer(name.substr(1)).value_or(0);
  if (count < 1 || count > longest_string) return std::nullopt;
  const auto size = static_cast<std::size_t>(count);
  if (name[0] == 'S') return ItemType{size, big_endian, put_strings<std::uint8_t>};
  if (name[0] == 'U') return ItemType{4 * size, big_endian, put_strings<char32_t>};
  const auto entry = std::ranges::find(numbers, name, &Entry::first);
  if (entry == numbers.end()) return std::nullopt;
  return ItemType{size, big_endian, entry->second};
}

std::string read_dict(Source& source) {
  const auto take = [&](std::size_t count) {
    if (!source.holds(count)) throw source.error("the file ends within its header");
    return source.take(count);
  };
  if (!is_npy(source.take(signature.size()))) throw source.error("this is not a .npy file");
  const int version = as_bytes(take(2))[0];
  if (version < 1 || version > 3)
    throw source.error(compose("version {} of .npy is not read; versions 1 to 3 are", version));
  const std::uint32_t size = version == 1 ? item_at<std::uint16_t>(&take(2).front(), false)
                                          : item_at<std::uint32_t>(&take(4).front(), false);
  if (size > most_header_bytes) {
    throw source.error("the header is past the limit of 64 KiB", Error::Code::past_limit);
  }
  return std::string(take(size));
}

/// The rest of the dict, from this key's value on.
std::string_view value_in(const Source& source, std::string_view dict, std::string_view key) {
  const std::size_t colon = dict.find(':', dict.find(key));
  const std::string_view value =
      colon == std::string_view::npos ? "" : trim(dict.substr(colon + 1));
  if (value.empty()) throw source.error(compose("the header gives no '{}'", key));
  return value;
}

ItemType read_type(const Source& source, std::string_view value) {
  const std::string_view name = value.substr(1, value.find(value[0], 1) - 1);
  if (const std::optional<ItemType> type = type_named(name)) return *type;
  const std::string kind = value[0] == '['  ? "records"
                           : has(name, 'O') ? "Python objects"
                                            : "items of type " + in_quotes(name);
  throw source.error(
      compose("the array holds {}, which are not read; save array.astype(float) instead", kind));
}

/// Rows, then columns. Further axes of length 1, such as an image's one channel, are left out.
std::array<std::int64_t, 2> read_shape(const Source& source, std::string_view value) {
  const std::string_view shape = value.substr(0, value.find(')') + 1);
  std::vector<std::int64_t> sides;
  // Python 2 wrote an L after a long integer.
  for (const std::string_view word : split(shape, "(), L")) {
    const std::optional<std::int64_t> side = to_integer(word);
    if (!side) throw source.error(compose("the shape {} is not whole numbers", in_quotes(shape)));
    sides.push_back(*side);
  }
  while (sides.size() > 2 && std::ranges::count(sides, 1) > 0) {
    sides.erase(sides.back() == 1 ? sides.end() - 1 : std::ranges::find(sides, 1));
  }
  if (sides.size() == 1) return {1, sides[0]};
  if (sides.size() == 2) return {sides[0], sides[1]};
  throw source.error(
      compose("the array has the shape {}, but a map has 2 dimensions; save one "
              "plane of it",
              in_quotes(shape)));
}

void put_in_order(Source& source, const ItemType& type, Packer& packer, std::uint64_t count) {
  constexpr std::size_t items_at_once = 4096;
  while (count > 0) {
    const auto some = static_cast<std::size_t>(std::min<std::uint64_t>(count, items_at_once));
    const std::string_view bytes = source.take(some * type.size);
    if (bytes.size() != some * type.size) throw changed_file(source);
    type.put(type, {&bytes.front(), some, type.size}, packer);
    count -= some;
  }
}

/// Values are kept by rows, so an array that is stored by columns has to be held whole.
void put_across(Source& source, const ItemType& type, Packer& packer, std::size_t width,
                std::size_t height) {
  if (std::uint64_t{width} * height * type.size >= max_pipe_bytes) {
    throw source.error(
        "the array is past the limit for one in Fortran order whose values are "
        "kept; save numpy.ascontiguousarray(array) instead",
        Error::Code::past_limit);
  }
  const std::string_view bytes = source.take(width * height * type.size);
  if (bytes.size() != width * height * type.size) throw changed_file(source);
  for (std::size_t y = 0; y < height; ++y) {
    type.put(type, {&bytes[y * type.size], width, height * type.size}, packer);
  }
}

}  // namespace

bool is_npy(std::string_view head) { return head.starts_with(signature); }

Reading read_npy(Source& source, const LoadOptions& options) {
  const std::string dict = read_dict(source);
  const ItemType type = read_type(source, value_in(source, dict, "descr"));
  const auto [height, width] = read_shape(source, value_in(source, dict, "shape"));
  const bool fortran = value_in(source, dict, "fortran_order").starts_with("True");
  check_cells(source, width, height, options);
  const auto count = static_cast<std::uint64_t>(width * height);
  if (!source.holds(count * type.size)) {
    throw source.error(compose("the file ends before its {} by {} cells do", width, height));
  }
  const bool across = fortran && keep_for(options) == Keep::cells;
  Packer packer(source, width, height, options, UsualWalls::all_but_zero,
                fortran && !across ? Packer::Order::by_columns : Packer::Order::by_rows);
  if (across) {
    put_across(source, type, packer, static_cast<std::size_t>(width),
               static_cast<std::size_t>(height));
  } else {
    put_in_order(source, type, packer, count);
  }
  std::vector<std::string> warnings;
  if (source.holds(1)) warnings.emplace_back("what follows the first array was skipped");
  return std::move(packer).finish(std::move(warnings));
}

}  // namespace labyrinth::detail
