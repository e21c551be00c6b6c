#include "formats/image/raster.hpp"

#include <algorithm>
#include <cstring>

#include "formats/values.hpp"
#include "grid/kernels.hpp"
#include "text/compose.hpp"

namespace labyrinth::detail {
namespace {

/// Images put the leftmost pixel in a byte's top bit, and a Bitmap in its lowest.
Word mirror_each_byte(Word bits) {
  bits = (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
  bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
  return (bits & 0x0F0F0F0F0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0F);
}

}  // namespace

PixelRule picture_rule(const LoadOptions& options) {
  const ValueLegend legend(options);
  legend.require_numbers("grey levels from 0 to 255");
  PixelRule rule;
  for (int grey = 0; grey < 256; ++grey) {
    const std::optional<bool> free = legend.given() ? legend.is_free<double>(grey) : grey >= 128;
    rule.greys[grey] = !free ? undecided_pixel : *free ? free_pixel : wall_pixel;
  }
  return rule;
}

void Raster::start(std::int64_t width, std::int64_t height) {
  check_cells(source_, width, height, options_);
  free_ = Bitmap(static_cast<int>(width), static_cast<int>(height));
}

void Raster::set_palette(std::span<const Pixel> palette) {
  for (std::size_t i = 0; i < palette_.size(); ++i) {
    palette_[i] = i < palette.size() ? rule_(palette[i]) : invalid_pixel;
  }
}

std::span<Verdict> Raster::row_for(RowAt at) {
  row_.resize((free_.width() - at.first_x + at.step - 1) / at.step);
  return row_;
}

void Raster::put_bits(int y, std::span<const std::uint8_t> bytes) {
  Word* row = free_.row(y);
  std::memcpy(row, bytes.data(), (free_.width() + 7) / 8);
  const Word zero_is_free = palette_[0] == free_pixel ? all_bits : 0;
  const Word one_is_free = palette_[1] == free_pixel ? all_bits : 0;
  for (Word& word : std::span(row, free_.words())) {
    const Word ones = mirror_each_byte(word);
    word = (ones & one_is_free) | (~ones & zero_is_free);
  }
  row[free_.words() - 1] &= free_.last_word_mask();
}

void Raster::put_indices(RowAt at, std::span<const std::uint8_t> bytes, int depth) {
  if (depth == 1 && at.step == 1 && (palette_[0] | palette_[1]) <= free_pixel) {
    put_bits(at.y, bytes);
    return;
  }
  const std::span<Verdict> verdicts = row_for(at);
  if (depth == 8) {
    for (std::size_t i = 0; i < verdicts.size(); ++i) verdicts[i] = palette_[bytes[i]];
  } else {
    for (std::size_t i = 0, bit = 0; i < verdicts.size(); ++i, bit += depth) {
      verdicts[i] = palette_[bytes[bit / 8] >> (8 - depth - bit % 8) & ((1 << depth) - 1)];
    }
  }
  store(at, verdicts);
}

void Raster::store(RowAt at, std::span<Verdict> verdicts) {
  Verdict seen = 0;
  for (const Verdict verdict : verdicts) seen |= verdict;
  seen_ |= seen;
  if (seen >= undecided_pixel) {
    const auto bad = std::ranges::find_if(verdicts, [](Verdict v) { return v >= undecided_pixel; });
    const std::string pixel =
        compose("pixel {},{}", at.first_x + (bad - verdicts.begin()) * at.step, at.y);
    throw source_.error(*bad == invalid_pixel
                            ? compose("{} holds a value past the image's palette or maximum", pixel)
                            : ValueLegend::undecided(compose("the grey of {}", pixel)));
  }
  if (seen > free_pixel) {
    for (Verdict& verdict : verdicts) verdict &= free_pixel;
  }
  if (at.step == 1) {
    pack_equal(verdicts, free_pixel, free_.row(at.y));
    return;
  }
  Word* row = free_.row(at.y);
  for (std::size_t i = 0, x = at.first_x; i < verdicts.size(); ++i, x += at.step) {
    row[x / 64] |= Word{verdicts[i]} << x % 64;
  }
}

Map Raster::finish() { return make_map(std::move(free_), options_); }

void decode_image(Source& source, Raster& raster) {
  const std::string_view head = source.peek(head_bytes);
  if (is_png(head)) return decode_png(source, raster);
  if (is_bmp(head)) return decode_bmp(source, raster);
  if (is_netpbm(head)) return decode_netpbm(source, raster);
  refuse_foreign(source, head);
  throw source.error("this is not a PNG, BMP, PBM, PGM or PPM image");
}

Map read_image(Source& source, const LoadOptions& options) {
  Raster raster(source, picture_rule(options), options);
  decode_image(source, raster);
  return raster.finish();
}

}  // namespace labyrinth::detail
