#pragma once

// Turns the rows of an image into rows of bits as they are decoded, so that no image is held whole.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/readers.hpp"

namespace labyrinth::detail {

struct Pixel {
  std::uint8_t grey = 0;
  std::uint8_t alpha = 255;
};

/// 0.299 R + 0.587 G + 0.114 B, in the arithmetic that ROS's map server uses.
[[nodiscard]] constexpr std::uint8_t luma(unsigned red, unsigned green, unsigned blue) {
  return static_cast<std::uint8_t>((306 * red + 601 * green + 117 * blue) >> 10);
}

/// A sample from 0 to `most`, as one from 0 to 255.
[[nodiscard]] constexpr std::uint8_t to_byte(std::uint64_t sample, std::uint64_t most) {
  return static_cast<std::uint8_t>((sample * 255 + most / 2) / most);
}

/// What a pixel means, as flags.
using Verdict = std::uint8_t;
inline constexpr Verdict wall_pixel = 0;
inline constexpr Verdict free_pixel = 1;
/// A grey whose presence the caller wants to know of.
inline constexpr Verdict watched_pixel = 2;
inline constexpr Verdict undecided_pixel = 4;
inline constexpr Verdict invalid_pixel = 8;

struct PixelRule {
  enum class Alpha { on_white, ignored, decides };

  std::array<Verdict, 256> greys{};
  Alpha alpha = Alpha::on_white;
  /// With Alpha::decides, the verdict on whatever is not opaque.
  Verdict translucent = wall_pixel;

  [[nodiscard]] Verdict operator()(Pixel pixel) const {
    if (pixel.alpha == 255 || alpha == Alpha::ignored) return greys[pixel.grey];
    if (alpha == Alpha::decides) return translucent;
    return greys[255 - ((255 - pixel.grey) * pixel.alpha + 127) / 255];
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
    for (std::size_t i = 0; i < verdicts.size(); ++i) verdicts[i] = rule_(pixel_at(i));
    store(at, verdicts);
  }

  [[nodiscard]] bool saw_watched() const noexcept { return (seen_ & watched_pixel) != 0; }
  [[nodiscard]] Map finish();

 private:
  std::span<Verdict> row_for(RowAt at);
  void put_bits(int y, std::span<const std::uint8_t> bytes);
  void store(RowAt at, std::span<Verdict> verdicts);

  const Source& source_;
  PixelRule rule_;
  const LoadOptions& options_;
  Bitmap free_{0, 0};
  std::array<Verdict, 256> palette_{};
  std::vector<Verdict> row_;
  Verdict seen_ = 0;
};

void decode_png(Source& source, Raster& raster);
void decode_bmp(Source& source, Raster& raster);
void decode_netpbm(Source& source, Raster& raster);

/// Decodes whichever of those three the source holds.
void decode_image(Source& source, Raster& raster);

}  // namespace labyrinth::detail
