#include "formats/tiled/tile_data.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "formats/tiled/documents.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::tiled {
namespace {

using Receive = std::function<void(std::span<const std::uint32_t>)>;
using Block = std::array<std::uint8_t, 16384>;

/// Gathers tile numbers into batches, and holds them to their count.
class Batches {
 public:
  Batches(std::int64_t count, const Receive& receive) : count_(count), receive_(receive) {}

  void add(std::uint32_t gid) {
    if (added_++ == count_) {
      throw Error(
          compose("its data holds more than the limit that its size sets, {} tiles", count_));
    }
    batch_[held_++] = gid;
    if (held_ == batch_.size()) receive_({batch_.data(), std::exchange(held_, 0)});
  }

  void add_bytes(std::span<const std::uint8_t> bytes) {
    for (const std::uint32_t byte : bytes) {
      partial_ = partial_ >> 8 | byte << 24;
      if (++bytes_ % 4 == 0) add(partial_);
    }
  }

  void finish() {
    if (added_ != count_ || bytes_ % 4 != 0) {
      throw Error(compose("its data holds {}{} tiles, but its size needs {}", added_,
                          bytes_ % 4 != 0 ? " and a part" : "", count_));
    }
    receive_({batch_.data(), held_});
  }

 private:
  std::int64_t count_;
  const Receive& receive_;
  std::array<std::uint32_t, 1024> batch_{};
  std::size_t held_ = 0;
  std::int64_t added_ = 0;
  std::uint64_t bytes_ = 0;
  std::uint32_t partial_ = 0;
};

void read_csv(std::string_view text, Batches& tiles) {
  for (std::size_t start = 0; start < text.size();) {
    std::size_t end = start;
    while (end < text.size() && text[end] != ',' && !is_blank(text[end])) ++end;
    if (end > start) {
      const std::string_view word = text.substr(start, end - start);
      const std::optional<std::int64_t> gid = to_integer(word);
      if (!gid || *gid < 0 || *gid > 0xFFFFFFFF)
        throw Error(in_quotes(word) + " is not a tile number");
      tiles.add(static_cast<std::uint32_t>(*gid));
    }
    start = end + 1;
  }
}

std::vector<std::uint8_t> from_base64(std::string_view text) {
  static constexpr std::array<std::int8_t, 256> values = [] {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::int8_t, 256> table{};
    table.fill(-1);
    for (std::int8_t i = 0; i < 64; ++i) table[static_cast<std::uint8_t>(digits[i])] = i;
    return table;
  }();
  std::vector<std::uint8_t> bytes;
  bytes.reserve(text.size() / 4 * 3 + 2);
  unsigned bits = 0;
  int held = 0;
  for (const char c : text) {
    if (is_blank(c) || c == '=') continue;
    const std::int8_t value = values[static_cast<std::uint8_t>(c)];
    if (value < 0) throw Error(compose("its base64 data holds {}", in_quotes({&c, 1})));
    bits = bits << 6 | static_cast<std::uint8_t>(value);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes.push_back(static_cast<std::uint8_t>(bits >> held));
  }
  return bytes;
}

void inflate_tiles(std::span<const std::uint8_t> packed, Batches& tiles) {
  constexpr int zlib_or_gzip = MAX_WBITS + 32;
  z_stream stream{};
  if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_streamp)> closer(&stream, inflateEnd);
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  Block block;
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = block.data();
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) {
      throw Error(compose("its compressed data is damaged: {}",
                          stream.msg != nullptr ? stream.msg : "it is cut off"));
    }
    tiles.add_bytes({block.data(), stream.next_out});
  }
}

void unzstd_tiles(std::span<const std::uint8_t> packed, Batches& tiles) {
  const std::unique_ptr<ZSTD_DStream, std::size_t (*)(ZSTD_DStream*)> stream(ZSTD_createDStream(),
                                                                             ZSTD_freeDStream);
  if (!stream) throw std::bad_alloc();
  ZSTD_inBuffer input{packed.data(), packed.size(), 0};
  Block block;
  for (std::size_t status = 1; status != 0 || input.pos < input.size;) {
    ZSTD_outBuffer output{block.data(), block.size(), 0};
    status = ZSTD_decompressStream(stream.get(), &output, &input);
    const bool starved = status != 0 && input.pos == input.size && output.pos == 0;
    if (ZSTD_isError(status) != 0 || starved) {
      throw Error(compose("its compressed data is damaged: {}",
                          ZSTD_isError(status) != 0 ? ZSTD_getErrorName(status) : "it is cut off"));
    }
    tiles.add_bytes({block.data(), output.pos});
  }
}

}  // namespace

void decode_tiles(pugi::xml_node data, pugi::xml_node holder, std::int64_t count,
                  const Receive& receive) {
  const std::string_view encoding = data.attribute("encoding").value();
  const std::string_view compression = data.attribute("compression").value();
  Batches tiles(count, receive);
  if (encoding.empty()) {
    for (const pugi::xml_node tile : holder.children("tile")) {
      tiles.add(static_cast<std::uint32_t>(integer_of(tile, "gid")));
    }
  } else if (encoding == "csv") {
    read_csv(holder.child_value(), tiles);
  } else if (encoding != "base64") {
    throw Error(compose("its encoding {} is neither csv nor base64", in_quotes(encoding)));
  } else if (compression.empty()) {
    tiles.add_bytes(from_base64(holder.child_value()));
  } else if (compression == "zlib" || compression == "gzip") {
    inflate_tiles(from_base64(holder.child_value()), tiles);
  } else if (compression == "zstd") {
    unzstd_tiles(from_base64(holder.child_value()), tiles);
  } else {
    throw Error(compose("its compression {} is not zlib, gzip or zstd", in_quotes(compression)));
  }
  tiles.finish();
}

}  // namespace labyrinth::detail::tiled
