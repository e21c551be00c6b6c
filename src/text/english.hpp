#pragma once

// Small pieces of English, for messages and help.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace labyrinth::detail {

template <class Words>
[[nodiscard]] std::string join(const Words& words, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& word : words) {
    text.append(before).append(word);
    before = separator;
  }
  return text;
}

/// "a, b or c".
[[nodiscard]] std::string either(std::span<const std::string_view> words);

/// "1 cell", "2 cells".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

/// The candidate that `word` is most likely a slip for; empty when none is close.
[[nodiscard]] std::string_view closest(std::string_view word,
                                       std::span<const std::string_view> candidates);
/// "; did you mean 'x'?", or nothing when no candidate is close to `word`.
[[nodiscard]] std::string suggestion(std::string_view word,
                                     std::span<const std::string_view> candidates);

}  // namespace labyrinth::detail
