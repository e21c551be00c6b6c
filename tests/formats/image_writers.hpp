#pragma once

// clang-format off: jpeglib.h needs FILE and size_t first.
#include <cstdio>
#include <jpeglib.h>
// clang-format on
#include <png.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

namespace labyrinth::test {

struct PngStyle {
  int type = PNG_COLOR_TYPE_GRAY;
  int depth = 8;
  bool interlaced = false;
  std::vector<png_color> palette{};
  std::vector<png_byte> palette_alphas{};
  /// The grey, or each of red, green and blue, that is transparent.
  int clear = -1;
};

/// samples(x, y) gives a pixel's channels.
inline std::string png_file(int width, int height, const PngStyle& style,
                            const std::function<std::vector<int>(int, int)>& samples) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp writer, png_bytep bytes, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(bytes, bytes + count);
  };
  png_set_write_fn(png, &file, append, [](png_structp) {});
  png_set_IHDR(png, info, width, height, style.depth, style.type, style.interlaced ? 1 : 0, 0, 0);
  if (!style.palette.empty())
    png_set_PLTE(png, info, style.palette.data(), std::ssize(style.palette));
  if (style.clear >= 0 || !style.palette_alphas.empty()) {
    const auto value = static_cast<png_uint_16>(std::max(style.clear, 0));
    const png_color_16 clear{0, value, value, value, value};
    png_set_tRNS(png, info, style.palette_alphas.data(), std::ssize(style.palette_alphas), &clear);
  }
  png_write_info(png, info);
  png_set_packing(png);
  for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
    for (int y = 0; y < height; ++y) {
      std::vector<png_byte> row;
      for (int x = 0; x < width; ++x) {
        for (const int sample : samples(x, y)) {
          if (style.depth == 16) row.push_back(sample >> 8);
          row.push_back(sample & 255);
        }
      }
      png_write_row(png, row.data());
    }
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return file;
}

struct JpegStyle {
  /// Grey, RGB or CMYK.
  int channels = 1;
  bool progressive = false;
  int quality = 95;
  std::string exif{};
};

inline std::string jpeg_file(int width, int height, const JpegStyle& style,
                             const std::function<std::vector<int>(int, int)>& samples) {
  jpeg_error_mgr errors{};
  jpeg_compress_struct jpeg{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_compress(&jpeg);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&jpeg, &bytes, &size);
  jpeg.image_width = width;
  jpeg.image_height = height;
  jpeg.input_components = style.channels;
  jpeg.in_color_space = style.channels == 1   ? JCS_GRAYSCALE
                        : style.channels == 3 ? JCS_RGB
                                              : JCS_CMYK;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, style.quality, TRUE);
  if (style.progressive) jpeg_simple_progression(&jpeg);
  jpeg_start_compress(&jpeg, TRUE);
  jpeg_write_marker(&jpeg, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(style.exif.data()),
                    style.exif.size());
  for (int y = 0; y < height; ++y) {
    std::vector<JSAMPLE> row;
    for (int x = 0; x < width; ++x) std::ranges::copy(samples(x, y), std::back_inserter(row));
    JSAMPROW first = row.data();
    jpeg_write_scanlines(&jpeg, &first, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  std::string file(bytes, bytes + size);
  std::free(bytes);
  return file;
}

inline std::string little_endian(std::int64_t value, int bytes = 4) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> 8 * i);
  return text;
}

/// `tables` holds the bit masks or the palette.
inline std::string bmp_file(int width, int height, int depth, int compression,
                            const std::string& tables, const std::string& pixels) {
  const auto start = 54 + std::ssize(tables);
  return "BM" + little_endian(start + std::ssize(pixels)) + little_endian(0) +
         little_endian(start) + little_endian(40) + little_endian(width) + little_endian(height) +
         little_endian(1, 2) + little_endian(depth, 2) + little_endian(compression) +
         std::string(20, '\0') + tables + pixels;
}

}  // namespace labyrinth::test
