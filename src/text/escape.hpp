#pragma once

// Makes users' text safe to embed. Any bytes may go in, and valid UTF-8 comes out.

#include <string>
#include <string_view>

namespace labyrinth::detail {

/// Spells out control characters, line breaks included, and invalid bytes: "\x1b", "\u202e".
[[nodiscard]] std::string terminal_text(std::string_view text);

/// A JSON string, with its quotes. An invalid byte becomes U+FFFD.
[[nodiscard]] std::string json_string(std::string_view text);

/// As terminal_text, and also safe in an XML element or attribute.
[[nodiscard]] std::string xml_text(std::string_view text);

}  // namespace labyrinth::detail
