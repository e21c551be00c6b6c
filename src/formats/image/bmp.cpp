// Windows and OS/2 bitmaps: palettes, bit fields, and run-length coding.

#include <algorithm>
#include <bit>

#include "formats/image/raster.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::size_t file_header_bytes = 14;
constexpr std::uint32_t oldest_header_bytes = 12;

enum Compression : std::uint32_t { none, runs_of_8, runs_of_4, bit_fields, alpha_bit_fields = 6 };

/// Bytes past the end count as zeros.
std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t count = 4) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < count && at + i < bytes.size(); ++i) {
    value |= std::uint32_t{as_bytes(bytes)[at + i]} << 8 * i;
  }
  return value;
}

struct BmpHeader {
  std::uint32_t pixels_at = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;
  bool top_down = false;
  int depth = 0;
  std::uint32_t compression = none;
  /// Red, green, blue and alpha.
  std::array<std::uint32_t, 4> masks{};
  std::vector<Pixel> palette;

  [[nodiscard]] int y_of(std::int64_t row) const {
    return static_cast<int>(top_down ? row : height - 1 - row);
  }
};

BmpHeader read_bmp_header(Source& source) {
  const std::string_view head = source.peek(2048);
  const auto field = [&](std::size_t at, std::size_t count = 4) {
    return little_endian(head, at, count);
  };
  const std::uint32_t size = field(14);
  if (head.size() < file_header_bytes + size)
    throw source.error("the BMP is cut off in its header");
  const bool oldest = size == oldest_header_bytes;
  BmpHeader header;
  header.pixels_at = field(10);
  header.width = oldest ? static_cast<int>(field(18, 2)) : static_cast<std::int32_t>(field(18));
  header.height = oldest ? static_cast<int>(field(20, 2)) : static_cast<std::int32_t>(field(22));
  header.top_down = header.height < 0;
  header.height = std::abs(header.height);
  header.depth = static_cast<int>(field(oldest ? 24 : 28, 2));
  header.compression = oldest ? none : field(30);
  header.masks = header.depth == 16 ? std::array<std::uint32_t, 4>{0x7C00, 0x3E0, 0x1F, 0}
                                    : std::array<std::uint32_t, 4>{0xFF0000, 0xFF00, 0xFF, 0};
  if (header.compression == bit_fields || header.compression == alpha_bit_fields) {
    const bool alpha = size >= 56 || header.compression == alpha_bit_fields;
    header.masks = {field(54), field(58), field(62), alpha ? field(66) : 0};
  }
  if (header.pixels_at < file_header_bytes + size)
    throw source.error("the BMP's pixels start inside its header");
  const std::size_t entry = oldest ? 3 : 4;
  const std::size_t end = std::min<std::size_t>(header.pixels_at, head.size());
  const std::size_t colours = oldest || field(46) == 0 ? 256 : field(46);
  for (std::size_t at = file_header_bytes + size;
       at + entry <= end && header.palette.size() < colours; at += entry) {
    header.palette.push_back(coloured(field(at + 2, 1), field(at + 1, 1), field(at, 1)));
  }
  return header;
}

bool is_supported(const BmpHeader& header) {
  const int depth = header.depth;
  switch (header.compression) {
    case none:
      return depth == 24 || (depth <= 32 && std::has_single_bit(static_cast<unsigned>(depth)));
    case runs_of_8:
      return depth == 8;
    case runs_of_4:
      return depth == 4;
    case bit_fields:
    case alpha_bit_fields:
      return depth == 16 || depth == 32;
    default:
      return false;
  }
}

std::string_view take_all(Source& source, std::size_t count) {
  const std::string_view bytes = source.take(count);
  if (bytes.size() < count) throw source.error("the BMP is cut off");
  return bytes;
}

std::uint8_t channel(std::uint32_t value, std::uint32_t mask, std::uint8_t absent) {
  if (mask == 0) return absent;
  const int shift = std::countr_zero(mask);
  const std::uint32_t sample = (value & mask) >> shift;
  return mask >> shift == 255 ? static_cast<std::uint8_t>(sample) : to_byte(sample, mask >> shift);
}

void read_rows(Source& source, const BmpHeader& header, Raster& raster) {
  const auto used = static_cast<std::size_t>((header.width * header.depth + 7) / 8);
  const std::size_t pixel_bytes = header.depth / 8;
  for (std::int64_t row = 0; row < header.height; ++row) {
    const std::string_view bytes = take_all(source, used);
    if (header.depth <= 8) {
      raster.put_indices({header.y_of(row)}, as_bytes(bytes), header.depth);
    } else {
      raster.put_pixels({header.y_of(row)}, [&, masks = header.masks](std::size_t x) {
        const std::uint32_t value = little_endian(bytes, x * pixel_bytes, pixel_bytes);
        Pixel pixel = coloured(channel(value, masks[0], 0), channel(value, masks[1], 0),
                               channel(value, masks[2], 0));
        pixel.alpha = channel(value, masks[3], 255);
        return pixel;
      });
    }
    source.take(-used % 4);
  }
}

/// Pixels that the runs skip take the palette's first colour.
void read_runs(Source& source, const BmpHeader& header, Raster& raster) {
  enum Escape { end_of_row, end_of_image, jump };
  std::vector<std::uint8_t> indices(static_cast<std::size_t>(header.width));
  std::size_t x = 0;
  std::int64_t row = 0;
  const auto finish_rows = [&](std::int64_t count) {
    for (; count > 0 && row < header.height; --count, ++row) {
      raster.put_indices({header.y_of(row)}, indices, 8);
      std::ranges::fill(indices, 0);
    }
  };
  const auto put = [&](std::uint8_t byte, std::size_t nth) {
    if (header.depth == 4) byte = nth % 2 == 0 ? byte >> 4 : byte & 15;
    if (x < indices.size()) indices[x] = byte;
    ++x;
  };
  while (row < header.height) {
    const auto code = as_bytes(take_all(source, 2));
    const std::uint8_t count = code[0];
    const std::uint8_t value = code[1];
    if (count > 0) {
      for (std::size_t i = 0; i < count; ++i) put(value, i);
    } else if (value == end_of_row || value == end_of_image) {
      finish_rows(value == end_of_row ? 1 : header.height);
      x = 0;
    } else if (value == jump) {
      const auto by = as_bytes(take_all(source, 2));
      x += by[0];
      finish_rows(by[1]);
    } else {
      const auto literal =
          as_bytes(take_all(source, (value * header.depth + 15) / 16 * std::size_t{2}));
      for (std::size_t i = 0; i < value; ++i) put(literal[i * header.depth / 8], i);
    }
  }
}

}  // namespace

bool is_bmp(std::string_view head) {
  constexpr std::array<std::uint32_t, 7> header_sizes = {12, 40, 52, 56, 64, 108, 124};
  return head.starts_with("BM") && head.size() >= 18 &&
         std::ranges::count(header_sizes, little_endian(head, 14)) != 0;
}

void decode_bmp(Source& source, Raster& raster) {
  const BmpHeader header = read_bmp_header(source);
  if (!is_supported(header)) {
    throw source.error(compose("a BMP of {} bits with compression {} is not read; save it as PNG",
                               header.depth, header.compression));
  }
  raster.start(header.width, header.height);
  raster.set_palette(header.palette);
  source.seek({source.position().offset + header.pixels_at});
  const bool runs = header.compression == runs_of_8 || header.compression == runs_of_4;
  (runs ? read_runs : read_rows)(source, header, raster);
}

}  // namespace labyrinth::detail
