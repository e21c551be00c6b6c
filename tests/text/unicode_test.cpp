#include "text/unicode.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

template <class Unit>
std::string bytes_of(std::basic_string_view<Unit> units, bool big_endian) {
  std::string bytes;
  for (const char32_t unit : units) {
    for (std::size_t i = 0; i < sizeof(Unit); ++i) {
      bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof(Unit) - 1 - i : i));
    }
  }
  return bytes;
}

std::string decoded(std::string_view bytes, std::size_t split) {
  std::optional<TextDecoder> decoder = TextDecoder::for_text(bytes);
  if (!decoder) return "no decoder";
  std::string text;
  decoder->decode(bytes.substr(0, split), text);
  decoder->decode(bytes.substr(split), text);
  return decoder->is_cut_off() ? "cut off" : text;
}

TEST(TextDecoder, ReadsEachEncodingInAnyPieces) {
  for (const bool big : {false, true}) {
    for (const std::string& bytes : {bytes_of<char16_t>(u"\uFEFF#\u2588\U0001F402.", big),
                                     bytes_of<char32_t>(U"\uFEFF#\u2588\U0001F402.", big)}) {
      for (std::size_t split = 0; split <= bytes.size(); ++split) {
        EXPECT_EQ(decoded(bytes, split), "\uFEFF#\u2588\U0001F402.");
      }
      EXPECT_EQ(decoded(bytes.substr(0, bytes.size() - 3), 0), "cut off");
    }
    EXPECT_EQ(decoded(bytes_of<char16_t>(u"#.", big), 1), "#.");
    EXPECT_EQ(decoded(bytes_of<char16_t>(u"\uFEFF\xD800#\xDC00", big), 0), "\uFEFF\uFFFD#\uFFFD");
  }
  EXPECT_EQ(decoded("#.#.", 0), "no decoder");
}

TEST(Characters, AByteThatIsNotUtf8IsLatin1) {
  std::string_view text = "a\xC3\xA9\xE9\xE2\x96\x88\xE2\x96";
  std::u32string characters;
  while (!text.empty()) characters += take_character(text);
  EXPECT_EQ(characters, U"a\xE9\xE9\u2588\xE2\x96");
}

TEST(Numbers, TheWholeTextMustBeOne) {
  EXPECT_EQ(to_number("+1.5e2"), 150);
  EXPECT_EQ(to_number("-99999."), -99999);
  EXPECT_EQ(to_real("-Infinity"), -INFINITY);
  EXPECT_TRUE(std::isnan(to_real("NaN").value_or(0)));
  for (const char* text : {"", "1x", "+-1", " 1", "1e", "inf", "nan", "1e999"}) {
    EXPECT_FALSE(to_number(text)) << text;
  }
}

}  // namespace
}  // namespace labyrinth::detail
