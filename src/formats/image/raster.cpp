#include "formats/image/raster.hpp"

#include <algorithm>
#include <cstring>

#include "formats/values.hpp"

#include "formats/image/spots.hpp"
#include "grid/access.hpp"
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
    const std::optional<bool> free =
        legend.given() ? legend.is_free<double>(grey) : grey >= mid_grey;
    rule.greys[grey] = !free ? undecided_pixel : *free ? free_pixel : wall_pixel;
  }
  return rule;
}

void Raster::start(std::int64_t width, std::int64_t height) {
  check_cells(source_, width, height, options_);
  free_ = Bitmap(static_cast<int>(width), static_cast<int>(height));
  values_ = ValuesBuilder({free_.width(), free_.height()}, keep_for(options_));
}

void Raster::set_palette(std::span<const Pixel> palette) {
  for (std::size_t i = 0; i < palette_.size(); ++i) {
    palette_[i] = i < palette.size() ? rule_(palette[i]) : invalid_pixel;
    if (i < palette.size()) palette_greys_[i] = rule_.grey_of(palette[i]);
  }
}

std::span<Verdict> Raster::row_for(RowAt at) {
  row_.resize((free_.width() - at.first_x + at.step - 1) / at.step);
  greys_.resize(row_.size());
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
  const bool opposite = (palette_[0] | palette_[1]) == free_pixel && palette_[0] != palette_[1];
  // Not for the last pass of an interlaced image, whose other rows came as verdicts.
  if (depth == 1 && opposite && at.step == 1 && row_.empty()) {
    two_tone_ = true;
    put_bits(at.y, bytes);
    return;
  }
  // By value, or each store of a byte would make the compiler load them again.
  const auto look_up = [bytes = bytes.data(), depth](const std::array<std::uint8_t, 256>& table,
                                                     std::span<std::uint8_t> row) {
    if (depth == 8) {
      for (std::size_t i = 0; i < row.size(); ++i) row[i] = table[bytes[i]];
      return;
    }
    for (std::size_t i = 0, bit = 0; i < row.size(); ++i, bit += depth) {
      row[i] = table[bytes[bit / 8] >> (8 - depth - bit % 8) & ((1 << depth) - 1)];
    }
  };
  const std::span<Verdict> verdicts = row_for(at);
  look_up(palette_, verdicts);
  store(at, verdicts);
  if (!values_.wanted() && !is_surveyed(at)) return;
  look_up(palette_greys_, greys_);
  store_greys(at);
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
  for (const auto& [hue, cells] : {std::pair(green_pixel, &green_), std::pair(red_pixel, &red_)}) {
    if ((seen & hue) == 0) continue;
    if (!*cells) cells->emplace(free_.width(), free_.height(), Touch::sparse);
    store_flag(at, verdicts, hue, **cells);
  }
  if (seen <= free_pixel && at.step == 1) return pack_equal(verdicts, free_pixel, free_.row(at.y));
  store_flag(at, verdicts, free_pixel, free_);
}

void Raster::store_flag(RowAt at, std::span<const Verdict> verdicts, Verdict flag, Bitmap& cells) {
  scratch_.resize(verdicts.size());
  std::ranges::transform(verdicts, scratch_.begin(),
                         [flag](Verdict verdict) -> Verdict { return verdict & flag; });
  if (at.step == 1) return pack_equal(scratch_, flag, cells.row(at.y));
  Word* row = cells.row(at.y);
  for (std::size_t i = 0, x = at.first_x; i < scratch_.size(); ++i, x += at.step) {
    row[x / 64] |= Word{scratch_[i] != 0} << x % 64;
  }
}

bool Raster::is_surveyed(RowAt at) const {
  return at.step == 1 && GreySurvey::wants_row(at.y, free_.height());
}

void Raster::store_greys(RowAt at) {
  if (is_surveyed(at)) survey_.add_row(greys_);
  if (!values_.wanted()) return;
  if (at.step == 1 && woven_.size() == 0) return values_.put_row(at.y, greys_);
  if (woven_.size() == 0)
    woven_ = Buffer<std::uint8_t>(std::uint64_t{1} * free_.width() * free_.height());
  std::uint8_t* row = woven_.data() + static_cast<std::size_t>(at.y) * free_.width() + at.first_x;
  for (std::size_t i = 0; i < greys_.size(); ++i) row[i * at.step] = greys_[i];
}

Values Raster::take_values(const Grid& grid) {
  if (two_tone_ && values_.wanted()) {
    const bool one_is_free = (palette_[1] == free_pixel) != options_.invert;
    return Values::of_grid(grid, palette_greys_[one_is_free], palette_greys_[!one_is_free]);
  }
  const auto width = static_cast<std::size_t>(grid.width());
  for (int y = 0; woven_.size() > 0 && y < grid.height(); ++y) {
    values_.put_row(y, woven_.span().subspan(y * width, width));
  }
  return std::move(values_).finish(&grid);
}

Reading Raster::finish() {
  if (options_.invert) free_.invert();
  Spots spots = free_spots(green_, red_, free_);
  Map map{.grid = Access::make_grid(std::move(free_)), .markers = std::move(spots.markers)};
  if (spots.warning) map.warnings.push_back(std::move(*spots.warning));
  Values values = take_values(map.grid);
  return {std::move(map), plain_contents(Notation::numbers, std::move(values))};
}

void decode_image(Source& source, Raster& raster) {
  const std::string_view head = source.peek(head_bytes);
  if (is_png(head)) return decode_png(source, raster);
  if (is_jpeg(head)) return decode_jpeg(source, raster);
  if (is_bmp(head)) return decode_bmp(source, raster);
  if (is_netpbm(head)) return decode_netpbm(source, raster);
  refuse_foreign(source, head);
  throw source.error("this is not a PNG, JPEG, BMP, PBM, PGM or PPM image");
}

}  // namespace labyrinth::detail
