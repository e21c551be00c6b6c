#include "judge/pasted.hpp"

namespace labyrinth::judge {
namespace {

bool cells_fit(Input& input, const Rules& rules, std::size_t ahead, std::int64_t cells) {
  int starts = 0;
  int goals = 0;
  for (; cells > 0; --cells) {
    ahead = past_blanks(input, ahead);
    while (is_line_break(input.peek(ahead))) ahead = past_blanks(input, ahead + 1);
    const int byte = input.peek(ahead++);
    if (byte == rules.free || byte == rules.wall) continue;
    if (byte != start_mark && byte != goal_mark) return false;
    if (++(byte == start_mark ? starts : goals) > 1) return false;
  }
  return starts == 1 && goals == 1 && case_can_end(input, rules, ahead);
}

}  // namespace

std::size_t past_blanks(Input& input, std::size_t ahead) {
  while (const std::size_t size = input.blank_size(ahead)) ahead += size;
  return ahead;
}

bool case_can_end(Input& input, const Rules& rules, std::size_t ahead) {
  ahead = past_blanks(input, ahead);
  if (ends_line(input.peek(ahead))) return true;
  if (!is_digit(input.peek(ahead))) return false;
  if (rules.header == Header::side) return true;
  // A run of digit cells must not pass for a number.
  constexpr std::size_t most_digits = 8;
  const std::size_t end = ahead + (input.peek(ahead) == '0' ? 1 : most_digits);
  while (ahead < end && is_digit(input.peek(ahead))) ++ahead;
  return input.blank_size(ahead) != 0 && is_digit(input.peek(past_blanks(input, ahead)));
}

std::vector<std::size_t> fitting_splits(Input& input, const Rules& rules, std::int64_t rows,
                                        std::int64_t max_cells) {
  std::vector<std::size_t> splits;
  std::int64_t columns = 0;
  for (std::size_t digits = 1; is_digit(input.peek(digits - 1)); ++digits) {
    columns = columns * 10 + (input.peek(digits - 1) - '0');
    if (columns > max_side || columns > max_cells / rows) break;
    if (cells_fit(input, rules, digits, rows * columns)) splits.push_back(digits);
  }
  return splits;
}

}  // namespace labyrinth::judge
