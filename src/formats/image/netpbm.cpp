// PBM, PGM and PPM, in text (P1 to P3) and binary (P4 to P6).

#include <algorithm>

#include "formats/image/raster.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

/// Reads the text of a header or a plain raster, in which a comment counts as one blank.
class PnmScanner {
 public:
  explicit PnmScanner(Source& source) : source_(source) {}

  /// Reads up to `most_digits`, and leaves what follows them.
  std::int64_t number(std::string_view what, std::size_t most_digits = 18) {
    while (skip_blank()) {
    }
    const std::string_view ahead = source_.peek(most_digits + 1);
    if (ahead.empty())
      throw source_.error(compose("the image is cut off where {} should be", what), line_);
    std::int64_t value = 0;
    std::size_t digits = 0;
    for (; digits < std::min(ahead.size(), most_digits) && is_digit(ahead[digits]); ++digits) {
      value = value * 10 + (ahead[digits] - '0');
    }
    const bool ended = most_digits == 1 || digits == ahead.size() || is_blank(ahead[digits]) ||
                       has("#\x1A", ahead[digits]);
    if (digits == 0 || !ended) {
      throw source_.error(
          compose("expected {}, not {}", what, in_quotes(split(ahead, " \t\r\n", 1).front())),
          line_);
    }
    source_.take(digits);
    return value;
  }

  unsigned sample(std::int64_t most, std::size_t most_digits) {
    const std::int64_t value = number("a pixel", most_digits);
    if (value > most)
      throw source_.error(compose("the value {} is past the maximum of {}", value, most), line_);
    return static_cast<unsigned>(value);
  }

  /// Skips one blank or comment, if one is next.
  bool skip_blank() {
    std::string_view next = source_.peek(1);
    if (next.empty() || !(is_blank(next[0]) || next[0] == '#')) return false;
    const bool comment = next[0] == '#';
    do {
      next = source_.take(1);
    } while (comment && !next.empty() && next[0] != '\n' && next[0] != '\r');
    last_blank_ = next.empty() ? ' ' : next[0];
    line_ += last_blank_ == '\n' ? 1 : 0;
    return true;
  }

  /// Exactly one blank stands before a binary raster of `bytes`, whose first pixel may look like
  /// another. Only the length can tell that a header ended in CRLF.
  void skip_to_raster(std::uint64_t bytes) {
    skip_blank();
    if (last_blank_ == '\r' && source_.peek(1) == "\n" && source_.holds(bytes + 1) &&
        !source_.holds(bytes + 2)) {
      source_.take(1);
    }
  }

 private:
  Source& source_;
  std::int64_t line_ = 1;
  char last_blank_ = ' ';
};

struct PnmHeader {
  bool bitmap;
  std::size_t channels;
  std::int64_t width;
  std::int64_t height;
  std::int64_t most;
};

template <class NextSample>
void put_samples(Raster& raster, int y, const PnmHeader& header, NextSample&& next_sample) {
  raster.put_pixels({y}, [&](std::size_t) {
    const auto next = [&] {
      const unsigned sample = next_sample();
      return header.most == 255 ? static_cast<std::uint8_t>(sample) : to_byte(sample, header.most);
    };
    const std::uint8_t first = next();
    if (header.channels == 1)
      return Pixel{header.bitmap ? static_cast<std::uint8_t>(~first) : first};
    const std::uint8_t green = next();
    return coloured(first, green, next());
  });
}

void read_binary(Source& source, PnmScanner& scanner, const PnmHeader& header, Raster& raster) {
  const bool wide = header.most > 255;
  const auto width = static_cast<std::size_t>(header.width);
  const std::size_t row_bytes =
      header.bitmap ? (width + 7) / 8 : width * header.channels * (wide ? 2 : 1);
  scanner.skip_to_raster(std::uint64_t{row_bytes} * header.height);
  std::vector<Pixel> palette;
  for (int value = 0; value <= header.most && !wide; ++value) {
    palette.push_back({to_byte(header.bitmap ? 1 - value : value, header.most)});
  }
  raster.set_palette(palette);
  for (int y = 0; y < header.height; ++y) {
    const auto row = as_bytes(source.take(row_bytes));
    if (row.size() < row_bytes) {
      throw source.error(compose("the image is cut off after {} of its {} rows", y, header.height));
    }
    if (header.channels == 1 && !wide) {
      raster.put_indices({y}, row, header.bitmap ? 1 : 8);
      continue;
    }
    put_samples(raster, y, header, [&, at = row.begin()]() mutable {
      unsigned sample = *at++;
      if (wide) sample = sample << 8 | *at++;
      if (sample <= header.most) return sample;
      throw source.error(
          compose("row {} holds {}, past the maximum of {}", y, sample, header.most));
    });
  }
}

}  // namespace

bool is_netpbm(std::string_view head) {
  if (head.size() < 2 || head[0] != 'P' || head[1] < '1' || head[1] > '6') return false;
  if (head.size() == 2) return true;
  const std::string_view after = trim(head.substr(2));
  return head[2] == '#' || (is_blank(head[2]) && (after.empty() || has("#-+0123456789", after[0])));
}

void decode_netpbm(Source& source, Raster& raster) {
  const int kind = source.take(2)[1] - '1';
  PnmScanner scanner(source);
  PnmHeader header{kind % 3 == 0, kind % 3 == 2 ? 3U : 1U, scanner.number("the width"),
                   scanner.number("the height"), 1};
  if (!header.bitmap) header.most = scanner.number("the maximum value");
  if (header.most < 1 || header.most > 65535) {
    throw source.error(compose("the maximum value must be from 1 to 65535, not {}", header.most));
  }
  raster.start(header.width, header.height);
  if (kind >= 3) return read_binary(source, scanner, header, raster);
  for (int y = 0; y < header.height; ++y) {
    put_samples(raster, y, header,
                [&] { return scanner.sample(header.most, header.bitmap ? 1 : 18); });
  }
  while (scanner.skip_blank()) {
  }
  if (const std::string_view next = source.peek(1); !next.empty() && is_digit(next[0])) {
    throw source.error(
        compose("the image holds more pixels than its {} by {}", header.width, header.height));
  }
}

}  // namespace labyrinth::detail
