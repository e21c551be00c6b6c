// The part of CaseReader that reads what lies between maps: headers and the end of the input.

#include <limits>

#include "judge/case_reader.hpp"
#include "judge/pasted.hpp"
#include "runtime/monitor.hpp"
#include "text/english.hpp"

namespace labyrinth::judge {
namespace {

constexpr std::size_t all_digits = std::numeric_limits<std::size_t>::max();
/// More bytes than any number in a header has.
constexpr std::size_t longest_glance = 64;

std::string_view first_name(Header header) {
  if (header == Header::side) return "the side";
  return header == Header::width_height ? "the width" : "the number of rows";
}

std::string_view second_name(Header header) {
  return header == Header::width_height ? "the height" : "the number of columns";
}

bool is_at_row(Input& input, const Rules& rules) {
  std::size_t cells = 0;
  while (cells < longest_glance && is_cell(rules, input.peek(cells))) ++cells;
  return cells == longest_glance || (cells > 0 && ends_line(input.peek(cells)));
}

}  // namespace

bool CaseReader::at_end() {
  if (options_.strict) {
    if (input_.peek() == Input::end) return number_ > 1;
    if (number_ <= rules_.max_cases) return false;
    fail(compose("expected the end of the input, as a file holds at most {}, but found {}",
                 detail::counted(rules_.max_cases, "case"), describe_byte(input_.peek())));
  }
  // Files that were joined keep a byte-order mark each.
  if (number_ == 1) input_.begin_text();
  input_.skip_whitespace();
  input_.begin_text();
  input_.skip_whitespace();
  if (input_.peek() != end_of_file_mark) return input_.peek() == Input::end;
  const Location mark = input_.location();
  while (input_.peek() == end_of_file_mark) input_.skip();
  input_.skip_whitespace();
  if (input_.peek() == Input::end) return true;
  throw case_error(number_, "the input goes on after a Ctrl-Z", mark);
}

std::optional<Size> CaseReader::read_header() {
  if (is_at_row(input_, rules_)) {
    fail(compose("expected {}, but found a row of cells{}", first_name(rules_.header),
                 number_ > 1 ? "; does the case before have more rows than its header says?" : ""));
  }
  const std::int64_t first = read_number(first_name(rules_.header), all_digits);
  std::int64_t second = first;
  if (rules_.header != Header::side) {
    input_.skip_blanks();
    const bool may_run_on = rules_.marked_ends && first != 0;
    second =
        read_number(second_name(rules_.header), may_run_on ? digits_of_columns(first) : all_digits);
  } else if (first == 0) {
    input_.skip_blanks();
    if (input_.peek() == '0') input_.skip();
  }
  if (first != 0 || second != 0) return checked_size(first, second);
  if (!at_end())
    fail(compose("a size of 0 closes the input, but {} follows", describe_byte(input_.peek())));
  return std::nullopt;
}

Size CaseReader::read_strict_header() {
  const int first = read_strict_side(first_name(rules_.header));
  int second = first;
  if (rules_.header != Header::side) {
    expect(' ');
    second = read_strict_side(second_name(rules_.header));
  }
  expect('\n');
  return checked_size(first, second);
}

std::int64_t CaseReader::read_number(std::string_view what, std::size_t most_digits) {
  if (!is_digit(input_.peek())) fail_expecting(what);
  constexpr std::int64_t largest = 999'999'999'999;
  std::int64_t value = 0;
  for (; most_digits > 0 && is_digit(input_.peek()); --most_digits) {
    value = value * 10 + (input_.peek() - '0');
    if (value > largest) {
      throw case_error(number_, compose("{} is past the limit of {} cells a side", what, max_side),
                       header_, Error::Code::past_limit);
    }
    input_.skip();
  }
  return value;
}

int CaseReader::read_strict_side(std::string_view what) {
  const Location location = input_.location();
  if (input_.peek() == '0' && is_digit(input_.peek(1)))
    fail(compose("{} has a leading zero", what));
  const std::int64_t side = read_number(what, all_digits);
  if (side >= rules_.min_side && side <= rules_.max_side) return static_cast<int>(side);
  throw case_error(
      number_,
      compose("{} is {}, but must be from {} to {}", what, side, rules_.min_side, rules_.max_side),
      location);
}

std::size_t CaseReader::digits_of_columns(std::int64_t rows) {
  std::size_t digits = 0;
  while (digits < longest_glance && is_digit(input_.peek(digits))) ++digits;
  if (digits <= 1 || ends_line(input_.peek(past_blanks(input_, digits)))) return all_digits;
  const std::vector<std::size_t> splits = fitting_splits(input_, rules_, rows, options_.max_cells);
  if (splits.size() == 1) return splits.front();
  // A number as short as the judge's may well be whole, and then a cell has the clearer fault.
  if (splits.empty() && digits <= std::to_string(rules_.max_side).size()) return all_digits;
  fail(
      compose("the number of columns runs into the cells, and {} split fits; put a line break "
              "after the header",
              splits.empty() ? "no" : "more than one"));
}

Size CaseReader::checked_size(std::int64_t first, std::int64_t second) const {
  if (rules_.header == Header::rows_columns) std::swap(first, second);
  try {
    check_cells(first, second, options_.max_cells);
    const Size size{static_cast<int>(first), static_cast<int>(second)};
    // Only a monitor words the refusal, but making one for each tiny case would show.
    if (const std::uint64_t bytes = detail::Bitmap::bytes_for(size.width, size.height);
        bytes > options_.control.max_memory) {
      (void)detail::Monitor(options_.control, 0).hold(bytes);
    }
    return size;
  } catch (const Error& error) {
    throw case_error(number_, error, header_);
  }
}

void CaseReader::expect(int byte) {
  if (input_.peek() != byte) fail_expecting(describe_byte(byte));
  if (!input_.skip_line_break()) input_.skip();
}

}  // namespace labyrinth::judge
