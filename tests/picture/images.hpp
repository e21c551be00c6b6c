#pragma once

#include <gtest/gtest.h>
#include <png.h>

#include <algorithm>
#include <pugixml.hpp>
#include <set>

#include "labyrinth/picture.hpp"
#include "picture/figure.hpp"

namespace labyrinth {

using detail::picture::Colour;
using detail::picture::Ink;
using detail::picture::style;

struct Decoded {
  explicit Decoded(const std::string& bytes) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    EXPECT_TRUE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
    image.format = PNG_FORMAT_RGB;
    width = static_cast<int>(image.width);
    pixels.resize(std::size_t{image.width} * image.height);
    EXPECT_TRUE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr));
  }

  [[nodiscard]] std::int64_t count(Ink ink) const {
    return std::ranges::count(pixels, style(ink).colour);
  }

  /// Near the corner of a cell of a small map with no title, clear of symbols and outlines.
  [[nodiscard]] Colour in_cell(Cell cell) const {
    constexpr int inset = detail::picture::margin + 10;
    return pixels[(inset + 48 * cell.y) * width + inset + 48 * cell.x];
  }

  int width = 0;
  std::vector<Colour> pixels;
};

inline std::set<std::string> texts_in(const std::string& svg) {
  pugi::xml_document document;
  EXPECT_TRUE(document.load_string(svg.c_str()));
  std::set<std::string> texts;
  document.child("svg").find_node([&](pugi::xml_node node) {
    if (std::string_view(node.name()) == "text") texts.insert(node.text().get());
    return false;
  });
  return texts;
}

}  // namespace labyrinth
