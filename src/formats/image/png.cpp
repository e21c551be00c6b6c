// PNG through libpng, one row at a time. Palettes and small greys stay packed, and each pass of an
// interlaced image goes straight to its cells.

#include <png.h>

#include <csetjmp>
#include <cstring>
#include <exception>
#include <new>

#include "formats/image/raster.hpp"
#include "text/compose.hpp"

namespace labyrinth::detail {
namespace {

class Decoder {
 public:
  explicit Decoder(Source& source)
      : source_(source),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    png_set_read_fn(png_, this, on_read);
  }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  void decode(Raster& raster) {
    if (info_ == nullptr) throw std::bad_alloc();
    guarded([&] {
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      // Skips text, colour profiles and the like, which can unpack to any size.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
    });
    const png_uint_32 width = png_get_image_width(png_, info_);
    const png_uint_32 height = png_get_image_height(png_, info_);
    raster.start(width, height);
    const std::vector<Pixel> colours = palette();
    raster.set_palette(colours);
    guarded([&] {
      if (colours.empty()) {
        png_set_expand(png_);
        png_set_scale_16(png_);
      }
      png_read_update_info(png_, info_);
    });
    row_.resize(png_get_rowbytes(png_, info_));
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
      read_rows(raster, {}, 1, !colours.empty());
      return;
    }
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
      const RowAt first{PNG_PASS_START_ROW(pass), PNG_PASS_START_COL(pass),
                        PNG_PASS_COL_OFFSET(pass)};
      if (first.first_x >= static_cast<int>(width)) continue;
      read_rows(raster, first, PNG_PASS_ROW_OFFSET(pass), !colours.empty());
    }
  }

 private:
  /// libpng reports an error by jumping back here, so `call` may own nothing with a destructor.
  template <class Call>
  void guarded(const Call& call) {
    if (setjmp(png_jmpbuf(png_)) != 0) std::rethrow_exception(failure_);
    call();
  }

  [[noreturn]] static void on_error(png_structp png, png_const_charp message) {
    auto& self = *static_cast<Decoder*>(png_get_error_ptr(png));
    if (!self.failure_) {
      self.failure_ =
          std::make_exception_ptr(self.source_.error(compose("the PNG is damaged: {}", message)));
    }
    png_longjmp(png, 1);
  }

  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  static void on_read(png_structp png, png_bytep bytes, std::size_t count) {
    auto& self = *static_cast<Decoder*>(png_get_io_ptr(png));
    try {
      const std::string_view next = self.source_.take(count);
      if (next.size() < count) throw self.source_.error("the PNG is cut off");
      std::memcpy(bytes, next.data(), next.size());
      return;
    } catch (...) {
      self.failure_ = std::current_exception();
    }
    png_error(png, "cannot read");
  }

  /// Empty for an image whose samples do not fit one byte a pixel.
  [[nodiscard]] std::vector<Pixel> palette() const {
    png_bytep alphas = nullptr;
    int alpha_count = 0;
    png_color_16p clear = nullptr;
    png_get_tRNS(png_, info_, &alphas, &alpha_count, &clear);
    const int type = png_get_color_type(png_, info_);
    const int depth = png_get_bit_depth(png_, info_);
    std::vector<Pixel> colours;
    if (type == PNG_COLOR_TYPE_PALETTE) {
      png_colorp entries = nullptr;
      int count = 0;
      png_get_PLTE(png_, info_, &entries, &count);
      for (int i = 0; i < count; ++i) {
        colours.push_back(coloured(entries[i].red, entries[i].green, entries[i].blue));
        if (i < alpha_count) colours.back().alpha = alphas[i];
      }
    } else if (type == PNG_COLOR_TYPE_GRAY && depth <= 8) {
      for (int grey = 0; grey < 1 << depth; ++grey) {
        colours.push_back({to_byte(grey, (1 << depth) - 1)});
        if (clear != nullptr && clear->gray == grey) colours.back().alpha = 0;
      }
    }
    return colours;
  }

  template <std::size_t Channels>
  void put_samples(Raster& raster, RowAt at) const {
    raster.put_pixels(at, [samples = row_.data()](std::size_t i) {
      const std::uint8_t* sample = samples + Channels * i;
      Pixel pixel{sample[0]};
      if constexpr (Channels >= 3) pixel = coloured(sample[0], sample[1], sample[2]);
      if constexpr (Channels % 2 == 0) pixel.alpha = sample[Channels - 1];
      return pixel;
    });
  }

  void read_rows(Raster& raster, RowAt at, int row_step, bool indexed) {
    const auto height = static_cast<int>(png_get_image_height(png_, info_));
    const int channels = png_get_channels(png_, info_);
    for (; at.y < height; at.y += row_step) {
      guarded([&] { png_read_row(png_, row_.data(), nullptr); });
      if (indexed) {
        raster.put_indices(at, row_, png_get_bit_depth(png_, info_));
      } else if (channels <= 2) {
        channels == 1 ? put_samples<1>(raster, at) : put_samples<2>(raster, at);
      } else {
        channels == 3 ? put_samples<3>(raster, at) : put_samples<4>(raster, at);
      }
    }
  }

  Source& source_;
  std::exception_ptr failure_;
  png_structp png_;
  png_infop info_;
  std::vector<std::uint8_t> row_;
};

}  // namespace

bool is_png(std::string_view head) { return head.starts_with("\x89PNG"); }

void decode_png(Source& source, Raster& raster) { Decoder(source).decode(raster); }

}  // namespace labyrinth::detail
