// JPEG through libjpeg-turbo, one row at a time unless the picture must be turned upright.

// clang-format off: jpeglib.h needs FILE and size_t first.
#include <cstdio>
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include <algorithm>
#include <csetjmp>
#include <exception>
#include <utility>

#include "formats/image/raster.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

using namespace std::string_view_literals;

/// For a progressive or turned picture, which is held whole.
constexpr std::int64_t most_held_pixels = std::int64_t{1} << 27;
/// Each scan passes over the whole picture, and may take only a few bytes.
constexpr int most_scans = 100;
constexpr int exif_marker = JPEG_APP0 + 1;

/// How to show the stored rows.
struct Turn {
  /// Applied to the stored picture, before `transposed`.
  bool mirrored_across = false;
  bool mirrored_down = false;
  bool transposed = false;
  friend bool operator==(const Turn&, const Turn&) = default;
};

/// The orientation among the tags of an Exif block. Bytes past its end count as zeros.
Turn turn_in(std::string_view tiff) {
  constexpr std::uint64_t orientation_tag = 0x112;
  constexpr std::uint64_t entry_bytes = 12;
  const auto field = [&](std::uint64_t at, int bytes) {
    std::uint64_t value = 0;
    for (int i = 0; i < bytes && at + i < tiff.size(); ++i) {
      const std::uint64_t byte = as_bytes(tiff)[static_cast<std::size_t>(at + i)];
      value |= byte << 8 * (tiff.starts_with("II") ? i : bytes - 1 - i);
    }
    return value;
  };
  const std::uint64_t table = field(4, 4);
  for (std::uint64_t i = 0; i < field(table, 2); ++i) {
    const std::uint64_t entry = table + 2 + i * entry_bytes;
    if (field(entry, 2) != orientation_tag) continue;
    const std::uint64_t value = field(entry + 8, 2);
    const auto among = [&](std::string_view digits) {
      return value <= 8 && has(digits, static_cast<char>('0' + value));
    };
    return {among("2378"), among("3467"), among("5678")};
  }
  return {};
}

class JpegDecoder {
 public:
  explicit JpegDecoder(Source& source) : source_(source) {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = [](j_common_ptr jpeg) {
      of(jpeg).relay([&] { of(jpeg).throw_damaged(); });
    };
    errors_.emit_message = on_message;
    progress_.progress_monitor = on_progress;
    input_.init_source = input_.term_source = [](j_decompress_ptr) {};
    input_.fill_input_buffer = on_read;
    input_.skip_input_data = on_skip;
    input_.resync_to_restart = jpeg_resync_to_restart;
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }

  void decode(Raster& raster) {
    bool in_scans = false;
    guarded([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_.src = &input_;
      jpeg_.progress = &progress_;
      jpeg_save_markers(&jpeg_, exif_marker, 0xFFFF);
      jpeg_read_header(&jpeg_, TRUE);
      in_scans = jpeg_has_multiple_scans(&jpeg_) != 0;
    });
    const Turn turn = stated_turn();
    const Size stored{static_cast<int>(jpeg_.image_width), static_cast<int>(jpeg_.image_height)};
    if ((in_scans || turn != Turn{}) &&
        std::int64_t{stored.width} * stored.height > most_held_pixels) {
      throw source_.error(compose("the JPEG is {} by {}, past the limit of {} pixels for one that "
                                  "is progressive or turned; save it as PNG",
                                  stored.width, stored.height, most_held_pixels),
                          Error::Code::past_limit);
    }
    const Size shown = turn.transposed ? Size{stored.height, stored.width} : stored;
    raster.start(shown.width, shown.height);
    guarded([&] { jpeg_start_decompress(&jpeg_); });
    if (ran_out_ && !has_every_scan()) throw cut_off();
    row_.resize(std::size_t{jpeg_.output_width} * jpeg_.output_components);
    if (turn == Turn{}) {
      for (int y = 0; y < stored.height; ++y) {
        read_row([&](auto pixel_at) { raster.put_pixels({y}, pixel_at); });
      }
    } else {
      put_turned(raster, turn, stored);
    }
    // This coding reads on through missing data without a word.
    if (ran_out_ && jpeg_.arith_code != 0) throw cut_off();
  }

 private:
  template <class Handle>
  static JpegDecoder& of(Handle jpeg) {
    return *static_cast<JpegDecoder*>(jpeg->client_data);
  }

  /// libjpeg is left by jumping back here, so `call` may own nothing with a destructor.
  template <class Call>
  void guarded(const Call& call) {
    if (setjmp(escape_) != 0) std::rethrow_exception(failure_);
    call();
  }

  /// Runs `call` inside a callback, and carries what it throws back to guarded().
  template <class Call>
  void relay(const Call& call) {
    try {
      call();
      return;
    } catch (...) {
      failure_ = std::current_exception();
    }
    std::longjmp(escape_, 1);
  }

  [[nodiscard]] Error cut_off() const { return source_.error("the JPEG is cut off"); }

  [[noreturn]] void throw_damaged() {
    if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
    if (ran_out_) throw cut_off();
    std::array<char, JMSG_LENGTH_MAX> message{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), message.data());
    throw source_.error(compose("the JPEG cannot be read: {}", message.data()));
  }

  /// libjpeg only warns of damage, and paints what it lost grey, which would be a wrong map.
  static void on_message(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    const bool harmless = code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
                          code == JWRN_NOT_SEQUENTIAL || code == JWRN_EXTRANEOUS_DATA;
    if (level < 0 && !harmless) jpeg->err->error_exit(jpeg);
  }

  static void on_progress(j_common_ptr jpeg) {
    JpegDecoder& self = of(jpeg);
    if (self.jpeg_.input_scan_number <= most_scans) return;
    self.relay([&] {
      throw self.source_.error(compose("the JPEG is past the limit of {} scans", most_scans),
                               Error::Code::past_limit);
    });
  }

  /// At the end it supplies the closing marker, since a file that lacks no more than that is whole.
  static boolean on_read(j_decompress_ptr jpeg) {
    JpegDecoder& self = of(jpeg);
    self.relay([&] {
      std::string_view bytes = self.source_.take(std::size_t{1} << 16);
      if (bytes.empty() && std::exchange(self.ran_out_, true)) throw self.cut_off();
      if (bytes.empty()) bytes = "\xFF\xD9";
      self.input_.next_input_byte = as_bytes(bytes).data();
      self.input_.bytes_in_buffer = bytes.size();
    });
    return TRUE;
  }

  static void on_skip(j_decompress_ptr jpeg, long count) {
    jpeg_source_mgr& input = *jpeg->src;
    for (; std::cmp_greater(count, input.bytes_in_buffer); on_read(jpeg)) {
      count -= static_cast<long>(input.bytes_in_buffer);
    }
    input.next_input_byte += std::max(count, 0L);
    input.bytes_in_buffer -= std::max(count, 0L);
  }

  [[nodiscard]] Turn stated_turn() const {
    constexpr std::string_view exif = "Exif\0\0"sv;
    for (auto* marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
      const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
      if (data.starts_with(exif)) return turn_in(data.substr(exif.size()));
    }
    return {};
  }

  /// A file that is cut between two scans decodes cleanly, but blurred or without a colour.
  [[nodiscard]] bool has_every_scan() const {
    for (int i = 0; i < jpeg_.num_components; ++i) {
      if (jpeg_.comp_info[i].quant_table == nullptr) return false;
      if (jpeg_.coef_bits != nullptr && std::ranges::count(jpeg_.coef_bits[i], 0) != DCTSIZE2)
        return false;
    }
    return true;
  }

  /// Calls use(pixel_at) for the next row.
  template <class Use>
  void read_row(Use use) {
    JSAMPROW row = row_.data();
    guarded([&] { jpeg_read_scanlines(&jpeg_, &row, 1); });
    if (jpeg_.out_color_space == JCS_GRAYSCALE) {
      use([row](std::size_t x) { return Pixel{row[x]}; });
    } else if (jpeg_.out_color_space == JCS_RGB) {
      use([row](std::size_t x) { return coloured(row[3 * x], row[3 * x + 1], row[3 * x + 2]); });
    } else if (jpeg_.out_color_space == JCS_CMYK) {
      // Adobe's programs, which set the custom, store how little ink there is.
      use([row, flip = jpeg_.saw_Adobe_marker != 0 ? 0U : 255U](std::size_t x) {
        const auto light = [&](int ink) {
          return (row[4 * x + ink] ^ flip) * (row[4 * x + 3] ^ flip) / 255;
        };
        return coloured(light(0), light(1), light(2));
      });
    } else {
      throw source_.error(
          compose("a JPEG of {} channels is not read; save it as PNG", jpeg_.num_components));
    }
  }

  void put_turned(Raster& raster, Turn turn, Size stored) {
    const auto width = static_cast<std::size_t>(stored.width);
    std::vector<Pixel> pixels;
    pixels.reserve(width * stored.height);
    for (int y = 0; y < stored.height; ++y) {
      read_row([&](auto pixel_at) {
        for (std::size_t x = 0; x < width; ++x)
          pixels.push_back(pixel_at(turn.mirrored_across ? width - 1 - x : x));
      });
    }
    for (int y = 0; y < (turn.transposed ? stored.width : stored.height); ++y) {
      raster.put_pixels({y}, [&](std::size_t x) {
        const std::size_t row = turn.transposed ? x : y;
        return pixels[(turn.mirrored_down ? stored.height - 1 - row : row) * width +
                      (turn.transposed ? y : x)];
      });
    }
  }

  Source& source_;
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_source_mgr input_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf escape_{};
  std::exception_ptr failure_;
  bool ran_out_ = false;
  std::vector<JSAMPLE> row_;
};

}  // namespace

bool is_jpeg(std::string_view head) { return head.starts_with("\xFF\xD8\xFF"); }

void decode_jpeg(Source& source, Raster& raster) { JpegDecoder(source).decode(raster); }

}  // namespace labyrinth::detail
