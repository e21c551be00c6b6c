#pragma once

// Turns the rows of an image into rows of bits as they are decoded, so that no image is held whole.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "formats/image/greys.hpp"
#include "formats/readers.hpp"

namespace labyrinth::detail {

/// What a pixel means, as flags.
using Verdict = std::uint8_t;
inline constexpr Verdict wall_pixel = 0;
inline constexpr Verdict free_pixel = 1;
/// A grey whose presence the caller wants to know of.
inline constexpr Verdict watched_pixel = 2;
inline constexpr Verdict green_pixel = 4;
inline constexpr Verdict red_pixel = 8;
inline constexpr Verdict undecided_pixel = 16;
inline constexpr Verdict invalid_pixel = 32;

struct Pixel {
  std::uint8_t grey = 0;
  std::uint8_t alpha = 255;
  /// green_pixel, red_pixel or neither.
  Verdict hue = 0;
};

/// 0.299 R + 0.587 G + 0.114 B, in the arithmetic that ROS's map server uses.
[[nodiscard]] constexpr std::uint8_t luma(unsigned red, unsigned green, unsigned blue) {
  return static_cast<std::uint8_t>((306 * red + 601 * green + 117 * blue) >> 10);
}

/// A sample from 0 to `most`, as one from 0 to 255.
[[nodiscard]] constexpr std::uint8_t to_byte(std::uint64_t sample, std::uint64_t most) {
  return static_cast<std::uint8_t>((sample * 255 + most / 2) / most);
}

/// Green and red must be bright as well as pure, since JPEG smears a spot's colour over a black
/// wall beside it. Brown and orange are not red.
[[nodiscard]] constexpr Pixel coloured(unsigned red, unsigned green, unsigned blue) {
  Pixel pixel{luma(red, green, blue)};
  if (green >= red + 56 && green >= blue + 24 && green >= 96 && 4 * blue <= 3 * green + red)
    pixel.hue = green_pixel;
  if (red >= green + 96 && red >= blue + 80 && red >= 128 && green <= blue + 72)
    pixel.hue = red_pixel;
  return pixel;
}

struct PixelRule {
  enum class Alpha { on_white, ignored, decides };

  std::array<Verdict, 256> greys{};
  Alpha alpha = Alpha::on_white;
  /// With Alpha::decides, the verdict on whatever is not opaque.
  Verdict translucent = wall_pixel;
  /// The hues to look for.
  Verdict hues = 0;

  /// The pixel's value, for a legend or as a cost.
  [[nodiscard]] std::uint8_t grey_of(Pixel pixel) const {
    if (pixel.alpha == 255 || alpha != Alpha::on_white) return pixel.grey;
    return static_cast<std::uint8_t>(255 - ((255 - pixel.grey) * pixel.alpha + 127) / 255);
  }

  [[nodiscard]] Verdict operator()(Pixel pixel) const {
    if (pixel.alpha == 255) return greys[pixel.grey] | (pixel.hue & hues);
    if (alpha == Alpha::decides) return translucent;
    return greys[grey_of(pixel)] | (pixel.alpha >= mid_grey ? pixel.hue & hues : 0);
  }
};

/// Darker than mid-grey is a wall, unless the options list grey levels.
[[nodiscard]] PixelRule picture_rule(const LoadOptions& options);

/// Which cells a decoded row holds. An interlaced image's rows skip some.
struct RowAt {
  int y = 0;
  int first_x = 0;
  int step = 1;
};

class Raster {
 public:
  Raster(const Source& source, const PixelRule& rule, const LoadOptions& options)
      : source_(source), rule_(rule), options_(options) {}

  /// Call first. Throws Error for a size past the limits.
  void start(std::int64_t width, std::int64_t height);
  void set_palette(std::span<const Pixel> palette);

  /// Palette indices of 1, 2, 4 or 8 bits, the leftmost in a byte's top bits.
  void put_indices(RowAt at, std::span<const std::uint8_t> bytes, int depth);
  /// pixel_at(i) gives the row's pixels, in order.
  template <class PixelAt>
  void put_pixels(RowAt at, PixelAt&& pixel_at) {
    const std::span<Verdict> verdicts = row_for(at);
    // Copies, which the compiler knows that no store of a byte can change.
    const PixelRule rule = rule_;
    std::uint8_t* const greys = greys_.data();
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
      const Pixel pixel = pixel_at(i);
      verdicts[i] = rule(pixel);
      greys[i] = rule.grey_of(pixel);
    }
    store(at, verdicts);
    store_greys(at);
  }

  [[nodiscard]] bool saw_watched() const noexcept { return (seen_ & watched_pixel) != 0; }
  [[nodiscard]] const GreySurvey& survey() const noexcept { return survey_; }
  [[nodiscard]] Reading finish();

 private:
  std::span<Verdict> row_for(RowAt at);
  void put_bits(int y, std::span<const std::uint8_t> bytes);
  void store(RowAt at, std::span<Verdict> verdicts);
  void store_flag(RowAt at, std::span<const Verdict> verdicts, Verdict flag, Bitmap& cells);
  [[nodiscard]] bool is_surveyed(RowAt at) const;
  void store_greys(RowAt at);
  [[nodiscard]] Values take_values(const Grid& grid);

  const Source& source_;
  PixelRule rule_;
  const LoadOptions& options_;
  Bitmap free_{0, 0};
  /// Made when their colour is first seen.
  std::optional<Bitmap> green_;
  std::optional<Bitmap> red_;
  std::array<Verdict, 256> palette_{};
  std::array<std::uint8_t, 256> palette_greys_{};
  std::vector<Verdict> row_;
  std::vector<std::uint8_t> greys_;
  std::vector<std::uint8_t> scratch_;
  Verdict seen_ = 0;
  GreySurvey survey_;
  ValuesBuilder values_{{}, Keep::nothing};
  /// Whether the rows came as bits, of which one is wall and the other free.
  bool two_tone_ = false;
  /// All the greys of an interlaced image, if they are wanted, since its rows come in parts.
  Buffer<std::uint8_t> woven_;
};

void decode_png(Source& source, Raster& raster);
void decode_jpeg(Source& source, Raster& raster);
void decode_bmp(Source& source, Raster& raster);
void decode_netpbm(Source& source, Raster& raster);

/// Decodes whichever of those the source holds.
void decode_image(Source& source, Raster& raster);

/// The ROS YAML file of the same name that describes this image, if there is one.
[[nodiscard]] std::optional<std::filesystem::path> description_of(
    const std::filesystem::path& image);

}  // namespace labyrinth::detail
