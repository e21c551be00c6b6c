#include "error/mention.hpp"

namespace labyrinth::detail {
namespace {

// Users' text is quoted with its control characters spelled out, so it cannot hold these.
constexpr char opening = '\x02';
constexpr char divider = '\x1f';
constexpr char closing = '\x03';

}  // namespace

std::string mention(std::string_view option, std::string_view value) {
  return opening + std::string(option) + divider + std::string(value) + closing;
}

std::string as_flag(std::string_view option, std::string_view value) {
  std::string flag = "--" + std::string(option);
  if (!value.empty()) (flag += value.starts_with('-') ? '=' : ' ') += value;
  return flag;
}

std::string spelled(std::string_view marked, Spelling spelling) {
  std::string text;
  for (;;) {
    const std::size_t start = marked.find(opening);
    const std::size_t middle = marked.find(divider, start);
    const std::size_t end = marked.find(closing, middle);
    if (end == std::string_view::npos) return text += marked;
    text += marked.substr(0, start);
    text += spelling(marked.substr(start + 1, middle - start - 1),
                     marked.substr(middle + 1, end - middle - 1));
    marked.remove_prefix(end + 1);
  }
}

}  // namespace labyrinth::detail

std::string labyrinth::Error::option() const {
  const std::size_t start = marked_cause_.find(detail::opening);
  const std::size_t end = marked_cause_.find(detail::divider, start);
  return end == std::string::npos ? "" : marked_cause_.substr(start + 1, end - start - 1);
}
