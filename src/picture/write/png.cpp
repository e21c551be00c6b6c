// A figure as a PNG with a palette, which is far smaller than one in full colour.

#include <png.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <variant>
#include <vector>

#include "labyrinth/error.hpp"
#include "picture/write/font.hpp"
#include "picture/write/writers.hpp"
#include "text/compose.hpp"
#include "text/escape.hpp"
#include "text/words.hpp"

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

  /// Lays `share` of a colour over one pixel, which may lie off the page.
  void blend(int x, int y, Colour colour, double share) {
    if (x < 0 || x >= width_ || y < 0 || y >= height_) return;
    at(x, y) = index_of(mix(palette_[at(x, y)], colour, share));
  }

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
  std::array<std::array<int, heat_levels>, ink_count> known{};
  for (int y = 0; y < figure.backdrop.height(); ++y) {
    for (int x = 0; x < figure.backdrop.width(); ++x) {
      const Dot dot = figure.backdrop.at(x, y);
      int& index = known.at(static_cast<int>(dot.ink)).at(dot.level);
      if (index == 0) index = image.index_of(colour_of(dot)) + 1;
      for (int row = 0; row < figure.zoom; ++row) {
        std::fill_n(
            &image.at(figure.origin.x + x * figure.zoom, figure.origin.y + y * figure.zoom + row),
            figure.zoom, index - 1);
      }
    }
  }
}

void draw_segment(Image& image, const Stroke& stroke, Pixel from, Pixel to) {
  const Pixel way{to.x - from.x, to.y - from.y};
  const double length = std::max(length_of(way.x, way.y), 1e-9);
  // In short pieces, so that a long line does not scan a large square.
  const int pieces = static_cast<int>(length / 8) + 1;
  int piece = 0;
  const auto distance = [&](Pixel at) {
    const Pixel offset{at.x - from.x, at.y - from.y};
    const double share =
        std::clamp((offset.x * way.x + offset.y * way.y) / length / length, 0., 1.);
    // A pixel belongs to one piece, or its smoothed edge would be inked twice.
    if (std::min(static_cast<int>(share * pieces), pieces - 1) != piece) return 1.0;
    return length_of(offset.x - share * way.x, offset.y - share * way.y) - stroke.width / 2;
  };
  for (; piece < pieces; ++piece) {
    const double share = (piece + 0.5) / pieces;
    image.fill({from.x + share * way.x, from.y + share * way.y},
               (length / pieces + stroke.width) / 2, stroke.colour, distance);
  }
}

void draw(Image& image, const Stroke& stroke) {
  for (std::size_t i = 1; i < stroke.points.size(); ++i) {
    draw_segment(image, stroke, stroke.points[i - 1], stroke.points[i]);
  }
}

void draw(Image& image, const Patch& patch) {
  const std::vector<Pixel>& corners = patch.corners;
  double reach = 0;
  for (const Pixel corner : corners) {
    reach = std::max({reach, std::abs(corner.x - corners[0].x), std::abs(corner.y - corners[0].y)});
  }
  image.fill(corners[0], reach, patch.colour, [&](Pixel at) {
    double outside = -reach;
    Pixel from = corners.back();
    for (const Pixel to : corners) {
      const double cross = (at.x - from.x) * (to.y - from.y) - (at.y - from.y) * (to.x - from.x);
      outside = std::max(outside, cross / length_of(to.x - from.x, to.y - from.y));
      from = to;
    }
    return outside;
  });
}

void draw(Image& image, const Circle& circle) {
  image.fill(circle.centre, circle.radius + circle.line, circle.colour, [&](Pixel at) {
    const double outside =
        length_of(at.x - circle.centre.x, at.y - circle.centre.y) - circle.radius;
    return circle.line > 0 ? std::abs(outside) - circle.line / 2 : outside;
  });
}

void draw(Image& image, const Text& text) {
  constexpr int advance = glyph_width + 2;
  constexpr std::size_t most_letters = 200;
  const std::string shown = terminal_text(text.text);
  std::u32string letters;
  for (std::string_view rest = shown; !rest.empty() && letters.size() < most_letters;)
    letters += take_character(rest);
  const bool name = text.kind == Text::Kind::name;
  const int width = advance * static_cast<int>(letters.size());
  const Cell origin{static_cast<int>(text.at.x) - (name ? width / 2 : 0),
                    static_cast<int>(text.at.y) - 5};
  const auto stamp = [&](Cell offset, Colour colour, double share) {
    for (int x = 0; x < width; ++x) {
      for (int y = 0; y < glyph_height; ++y) {
        if (!glyph_has(letters[x / advance], x % advance, y)) continue;
        image.blend(origin.x + x + offset.x, origin.y + y + offset.y, colour, share);
      }
    }
  };
  for (int down = -2; name && down <= 2; ++down) {
    for (int across = -2; across <= 2; ++across) stamp({across, down}, white, 1);
  }
  // A shadow to the right gives the letters some weight.
  stamp({1, 0}, black, 0.4);
  stamp({0, 0}, black, 1);
}

}  // namespace

std::string write_png(const Figure& figure) {
  Image image(figure.page.width, figure.page.height);
  draw_backdrop(image, figure);
  // The colours that mean something come first, before smoothed edges can fill the palette.
  for (const auto& shape : figure.shapes) {
    std::visit(
        [&]<class Shape>(const Shape& each) {
          if constexpr (std::is_same_v<Shape, Text>) {
            image.index_of(black);
          } else {
            image.index_of(each.colour);
          }
        },
        shape);
  }
  for (const auto& shape : figure.shapes)
    std::visit([&](const auto& each) { draw(image, each); }, shape);
  return image.encoded();
}

}  // namespace labyrinth::detail::picture
