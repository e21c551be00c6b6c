// A figure as a PNG with a palette, which is far smaller than one in full colour.

#include <png.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "labyrinth/error.hpp"
#include "picture/writers.hpp"
#include "text/compose.hpp"

namespace labyrinth::detail::picture {
namespace {

class Image {
 public:
  Image(int width, int height)
      : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height) {}

  /// Once the palette is full, a new colour gets the nearest old one.
  std::uint8_t index_of(Colour colour) {
    const auto distance = [&](Colour other) {
      return std::abs(other.red - colour.red) + std::abs(other.green - colour.green) +
             std::abs(other.blue - colour.blue);
    };
    const auto nearest = std::ranges::min_element(palette_, {}, distance);
    if (*nearest == colour || palette_.size() == 256) return nearest - palette_.begin();
    palette_.push_back(colour);
    return palette_.size() - 1;
  }

  std::uint8_t& at(int x, int y) { return pixels_[static_cast<std::size_t>(y) * width_ + x]; }

  /// Fills where distance(pixel) is negative, within `reach` of `centre`, with a smooth edge.
  template <class Distance>
  void fill(Pixel centre, double reach, Colour colour, Distance distance) {
    const std::uint8_t index = index_of(colour);
    const int left = std::max(0, static_cast<int>(centre.x - reach - 1));
    const int right = std::min(width_ - 1, static_cast<int>(centre.x + reach + 1));
    const int bottom = std::min(height_ - 1, static_cast<int>(centre.y + reach + 1));
    for (int y = std::max(0, static_cast<int>(centre.y - reach - 1)); y <= bottom; ++y) {
      for (int x = left; x <= right; ++x) {
        const double cover = 0.5 - distance(Pixel{x + 0.5, y + 0.5});
        std::uint8_t& pixel = at(x, y);
        if (cover < 0.25 || pixel == index) continue;
        pixel = cover > 0.75 ? index : index_of(mix(palette_[pixel], colour, 0.5));
      }
    }
  }

  [[nodiscard]] std::string encoded() const {
    static_assert(sizeof(Colour) == 3, "libpng reads the palette as bytes");
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = width_;
    image.height = height_;
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.colormap_entries = palette_.size();
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels_.data(), 0,
                                  palette_.data()) == 0) {
      throw Error(Error::Code::out_of_memory,
                  compose("cannot encode the picture: {}", image.message));
    }
    bytes.resize(size);
    return bytes;
  }

 private:
  int width_;
  int height_;
  std::vector<std::uint8_t> pixels_;
  std::vector<Colour> palette_{white};
};

double length_of(double x, double y) { return std::sqrt(x * x + y * y); }

void draw_backdrop(Image& image, const Figure& figure) {
  // The index of each ink at each level, plus one.
  std::array<std::array<int, heat_levels>, static_cast<int>(Ink::tight_end) + 1> known{};
  for (int y = 0; y < figure.backdrop.height(); ++y) {
    for (int x = 0; x < figure.backdrop.width(); ++x) {
      const Dot dot = figure.backdrop.at(x, y);
      int& index = known.at(static_cast<int>(dot.ink)).at(dot.level);
      if (index == 0) index = image.index_of(colour_of(dot)) + 1;
      for (int row = 0; row < figure.zoom; ++row) {
        std::fill_n(
            &image.at(figure.margin + x * figure.zoom, figure.margin + y * figure.zoom + row),
            figure.zoom, index - 1);
      }
    }
  }
}

void draw_segment(Image& image, const Stroke& stroke, Pixel from, Pixel to) {
  const Pixel way{to.x - from.x, to.y - from.y};
  const double length = std::max(length_of(way.x, way.y), 1e-9);
  const auto distance = [&](Pixel at) {
    const Pixel offset{at.x - from.x, at.y - from.y};
    const double share =
        std::clamp((offset.x * way.x + offset.y * way.y) / length / length, 0., 1.);
    return length_of(offset.x - share * way.x, offset.y - share * way.y) - stroke.width / 2;
  };
  // In short pieces, so that a long line does not scan a large square.
  const int pieces = static_cast<int>(length / 8) + 1;
  for (int piece = 0; piece < pieces; ++piece) {
    const double share = (piece + 0.5) / pieces;
    image.fill({from.x + share * way.x, from.y + share * way.y},
               (length / pieces + stroke.width) / 2, stroke.colour, distance);
  }
}

double distance_to(const Badge& badge, Pixel at) {
  const double x = std::abs(at.x - badge.centre.x);
  const double y = std::abs(at.y - badge.centre.y);
  if (badge.symbol == Symbol::disc) return length_of(x, y) - badge.radius;
  if (badge.symbol == Symbol::diamond) return (x + y - badge.radius) / std::numbers::sqrt2;
  if (badge.symbol == Symbol::box) return std::max(x, y) - badge.radius;
  return std::abs(length_of(x, y) - badge.radius) - (ring_line + badge_edge) / 2;
}

void draw_badge(Image& image, const Badge& badge) {
  const double reach = badge.radius + ring_line + badge_edge;
  image.fill(badge.centre, reach, badge.symbol == Symbol::ring ? white : black,
             [&](Pixel at) { return distance_to(badge, at) - badge_edge / 2; });
  image.fill(badge.centre, reach, badge.colour,
             [&](Pixel at) { return distance_to(badge, at) + badge_edge / 2; });
}

}  // namespace

std::string write_png(const Figure& figure) {
  Image image(figure.width(), figure.height());
  draw_backdrop(image, figure);
  for (const Stroke& stroke : figure.shapes.strokes) {
    for (std::size_t i = 1; i < stroke.points.size(); ++i) {
      draw_segment(image, stroke, stroke.points[i - 1], stroke.points[i]);
    }
  }
  for (const Badge& badge : figure.shapes.badges) draw_badge(image, badge);
  return image.encoded();
}

}  // namespace labyrinth::detail::picture
