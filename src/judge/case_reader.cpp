#include "judge/case_reader.hpp"

#include <algorithm>
#include <utility>

#include "grid/access.hpp"
#include "grid/kernels.hpp"
#include "judge/pasted.hpp"
#include "text/english.hpp"

namespace labyrinth::judge {
namespace {

using detail::Bitmap;

Cell last_cell(const Bitmap& free) { return {free.width() - 1, free.height() - 1}; }

std::string cell_symbols(const Rules& rules) {
  const char free = static_cast<char>(rules.free);
  const char wall = static_cast<char>(rules.wall);
  return rules.marked_ends ? compose("'{}', '{}', '{}' or '{}'", free, wall, start_mark, goal_mark)
                           : compose("'{}' or '{}'", free, wall);
}

}  // namespace

CaseReader::CaseReader(Problem problem, Input& input, const Options& options,
                       std::function<void()> on_read)
    : rules_(rules_of(problem)),
      input_(input),
      options_(options),
      // A file's bytes count as they are read, and again as cells.
      monitor_(options.control, 2 * static_cast<std::int64_t>(input.bytes_ready())) {
  input_.on_read([this, hook = std::move(on_read)] {
    if (hook) hook();
    monitor_.advance(Input::window_size);
  });
}

std::optional<Case> CaseReader::next() {
  ++number_;
  if (at_end()) return std::nullopt;
  header_ = input_.location();
  const std::optional<Size> size = options_.strict ? read_strict_header() : read_header();
  if (!size) return std::nullopt;

  Bitmap free(size->width, size->height);
  start_ = rules_.marked_ends ? std::nullopt : std::optional(Cell{0, 0});
  goal_ = rules_.marked_ends ? std::nullopt : std::optional(last_cell(free));
  if (!options_.strict) input_.skip_blanks();
  if (options_.strict || ends_line(input_.peek())) {
    read_lines(free);
  } else {
    read_pasted(free);
  }
  if (!start_) throw case_error(number_, "the map has no start 'c'", header_);
  if (!goal_) throw case_error(number_, "the map has no goal 'p'", header_);
  return Case{number_, header_, detail::Access::make_grid(std::move(free)), *start_, *goal_};
}

void CaseReader::read_lines(Bitmap& free) {
  for (int y = 0; y < free.height(); ++y) {
    if (!options_.strict) input_.skip_whitespace();
    y += read_clean_lines(free, y);
    if (y == free.height()) break;
    if (!options_.strict) input_.skip_whitespace();
    if (!read_clean_row(free, y)) read_row(free, y);
    if (options_.strict) expect('\n');
    monitor_.advance(free.width());
  }
}

int CaseReader::read_clean_lines(Bitmap& free, int first) {
  const int most = static_cast<int>(Input::window_size) / free.width() + 1;
  int count = detail::pack_lines(input_.in_hand(), rules_.free, rules_.wall, free, first,
                                 std::min(first + most, free.height()));
  // A wall on a corner is left for the slow way, which says where it is.
  if (!rules_.marked_ends && count > 0) {
    if (first + count == free.height() && !free.test(goal_->x, goal_->y)) --count;
    if (!free.test(0, 0)) count = 0;
  }
  if (first + count < free.height()) std::fill_n(free.row(first + count), free.words(), 0);
  input_.skip_lines(count, static_cast<std::size_t>(free.width()) + 1);
  monitor_.advance(std::int64_t{count} * free.width());
  return count;
}

bool CaseReader::read_clean_row(Bitmap& free, int y) {
  const auto width = static_cast<std::size_t>(free.width());
  const std::span bytes = input_.peek_bytes(width + 1);
  if (bytes.size() <= width || !is_line_break(bytes[width])) return false;
  if (!rules_.marked_ends &&
      ((y == 0 && bytes[0] == rules_.wall) || (y == goal_->y && bytes[width - 1] == rules_.wall))) {
    return false;
  }
  if (!detail::pack_two_symbols(bytes.first(width), rules_.free, rules_.wall, free.row(y))) {
    std::fill_n(free.row(y), free.words(), 0);
    return false;
  }
  input_.skip(width);
  return true;
}

void CaseReader::read_row(Bitmap& free, int y) {
  for (int x = 0; x < free.width(); ++x) {
    read_cell(free, {x, y});
    if (!options_.strict && input_.peek() != rules_.free && input_.peek() != rules_.wall) {
      input_.skip_blanks();
    }
  }
  if (ends_line(input_.peek())) return;
  if (!is_cell(rules_, input_.peek())) fail_expecting(compose("the end of row {}", y + 1));
  Location first_extra = input_.location();
  std::int64_t cells = free.width();
  for (; is_cell(rules_, input_.peek()); ++cells) {
    input_.skip();
    input_.skip_blanks();
  }
  fail_row_size(free, y, cells, std::move(first_extra));
}

void CaseReader::read_pasted(Bitmap& free) {
  // Unless blanks part the cells they stand for line breaks, and so show up a short row.
  const bool spaced_cells = input_.blank_size(1) != 0;
  for (int y = 0; y < free.height(); ++y) {
    input_.skip_whitespace();
    for (int x = 0; x < free.width(); ++x) {
      if (spaced_cells) input_.skip_blanks();
      if (input_.blank_size(0) != 0) fail_row_size(free, y, x, input_.location());
      read_cell(free, {x, y});
    }
    monitor_.advance(free.width());
  }
  input_.skip_blanks();
  if (case_can_end(input_, rules_, 0)) return;
  fail_expecting(
      compose("the end of the case after {} cells", std::int64_t{free.width()} * free.height()));
}

void CaseReader::read_cell(Bitmap& free, Cell cell) {
  const int byte = input_.peek();
  if (!is_cell(rules_, byte)) fail_cell(free, cell);
  if (byte == start_mark) read_mark(start_, cell);
  if (byte == goal_mark) read_mark(goal_, cell);
  if (byte != rules_.wall) {
    free.set(cell.x, cell.y);
  } else if (cell == start_ || cell == goal_) {
    fail(compose("the {} corner is a wall, but must be free",
                 cell == start_ ? "top-left" : "bottom-right"));
  }
  input_.skip();
}

void CaseReader::read_mark(std::optional<Cell>& mark, Cell cell) {
  if (mark) {
    fail(compose("a second {}; the first is cell {} of row {}", describe_byte(input_.peek()),
                 mark->x + 1, mark->y + 1));
  }
  mark = cell;
}

void CaseReader::fail_cell(const Bitmap& free, Cell cell) {
  const int byte = input_.peek();
  const std::string rows = compose("{} of its {} rows", cell.y, free.height());
  if (byte == Input::end || byte == end_of_file_mark) {
    if (cell.x == 0) fail(compose("the case is cut off after {}", rows));
    fail(compose("the case is cut off after {} and {} of the next row's {} cells", rows, cell.x,
                 free.width()));
  }
  if (is_line_break(byte)) fail_row_size(free, cell.y, cell.x, input_.location());
  if (cell.x == 0 && is_digit(byte) && case_can_end(input_, rules_, 0)) {
    fail(compose("the case is cut off by a header after {}", rows));
  }
  fail_expecting(compose("a cell ({})", cell_symbols(rules_)));
}

void CaseReader::fail_row_size(const Bitmap& free, int y, std::int64_t cells,
                               Location location) const {
  std::string cause = compose("row {} is too {}: it has {}, but the header says {}", y + 1,
                              cells < free.width() ? "short" : "long",
                              detail::counted(cells, "cell"), free.width());
  if (y == 0 && cells == free.height()) {
    cause += rules_.header == Header::width_height ? " (the width comes first)"
                                                   : " (the number of rows comes first)";
  }
  throw case_error(number_, cause, std::move(location));
}

void CaseReader::fail_expecting(std::string_view what) const {
  fail(compose("expected {}, but found {}", what, describe_byte(input_.peek())));
}

void CaseReader::fail(const std::string& cause) const {
  throw case_error(number_, cause, input_.location());
}

}  // namespace labyrinth::judge
