#pragma once

// Small pieces of English, for messages and help.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace labyrinth::cli {

template <class... Parts>
[[nodiscard]] std::string concat(const Parts&... parts) {
  std::string text;
  (text.append(parts), ...);
  return text;
}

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

/// The first items of an answer's list, each as `describe` puts it, and a count of the rest. The
/// text ends its line, unless there are no items.
template <class Item, class Describe>
[[nodiscard]] std::string first_few(const std::vector<Item>& items, std::string_view separator,
                                    const Describe& describe) {
  constexpr std::size_t few = 8;
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < items.size() && i < few; ++i) parts.push_back(describe(items[i]));
  if (items.size() > few) {
    parts.push_back(concat("and ", std::to_string(items.size() - few), " more (see --json)"));
  }
  return parts.empty() ? "" : join(parts, separator) + "\n";
}

[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// "a, b or c".
[[nodiscard]] std::string either(std::span<const std::string_view> words);

/// "1 cell", "2 cells".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

/// "; did you mean 'x'?", or nothing when no candidate is close to `word`.
[[nodiscard]] std::string suggestion(std::string_view word,
                                     std::span<const std::string_view> candidates);

}  // namespace labyrinth::cli
