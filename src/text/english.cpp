#include "text/english.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "text/compose.hpp"

namespace labyrinth::detail {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string either(std::span<const std::string_view> words) {
  if (words.size() < 2) return join(words, "");
  return compose("{} or {}", join(words.first(words.size() - 1), ", "), words.back());
}

std::string counted(std::int64_t count, std::string_view noun) {
  return compose("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view closest(std::string_view word, std::span<const std::string_view> candidates) {
  std::string_view best;
  std::size_t best_distance = word.size() < 5 ? 2 : 3;
  for (const std::string_view candidate : candidates) {
    const bool abbreviated = word.size() > 3 && candidate.starts_with(word);
    const std::size_t distance = abbreviated ? 1 : edit_distance(word, candidate);
    if (distance >= best_distance) continue;
    best = candidate;
    best_distance = distance;
  }
  return best;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> candidates) {
  const std::string_view best = closest(word, candidates);
  return best.empty() ? "" : compose("; did you mean '{}'?", best);
}

}  // namespace labyrinth::detail
