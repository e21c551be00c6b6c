#include "text/escape.hpp"

#include <gtest/gtest.h>

namespace labyrinth::detail {
namespace {

TEST(Escape, LeavesOrdinaryTextAlone) {
  const std::string text = "caf\xC3\xA9 \xE8\xBF\xB7\xE8\xB7\xAF \xF0\x9F\x90\x82 1,2";
  EXPECT_EQ(terminal_text(text), text);
  EXPECT_EQ(xml_text(text), text);
  EXPECT_EQ(json_string(text), '"' + text + '"');
}

TEST(Escape, SpellsOutWhatWouldSteerATerminal) {
  EXPECT_EQ(terminal_text("\x1b[2J\r\n\x7f"), R"(\x1b[2J\x0d\x0a\x7f)");
  EXPECT_EQ(terminal_text("\xC2\x9B \xE2\x80\xA8"), R"(\u009b \u2028)");
  EXPECT_EQ(terminal_text(std::string(1, '\0')), R"(\x00)");
}

TEST(Escape, TakesEachKindOfInvalidUtf8ByteByByte) {
  EXPECT_EQ(terminal_text("\x80"), R"(\x80)");
  EXPECT_EQ(terminal_text("\xC0\xAF"), R"(\xc0\xaf)") << "overlong";
  EXPECT_EQ(terminal_text("\xED\xA0\x80"), R"(\xed\xa0\x80)") << "a surrogate";
  EXPECT_EQ(terminal_text("\xF4\x90\x80\x80"), R"(\xf4\x90\x80\x80)") << "past Unicode";
  EXPECT_EQ(terminal_text("\xE2\x82"), R"(\xe2\x82)") << "cut off";
  EXPECT_EQ(xml_text("\xE2<"), R"(\xe2&lt;)");
  EXPECT_EQ(json_string("\xE2\""), R"("\ufffd\"")");
}

TEST(Escape, KeepsMarkupAsText) {
  EXPECT_EQ(json_string("\"\\\n"), R"("\"\\\u000a")");
  EXPECT_EQ(xml_text("<a b='c'>&\"\x01\xEF\xBF\xBF"),
            R"(&lt;a b=&apos;c&apos;&gt;&amp;&quot;\x01\uffff)");
}

}  // namespace
}  // namespace labyrinth::detail
