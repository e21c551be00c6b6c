// Mazes drawn as posts joined by "---" and '|'. Each post, join and room is shrunk to one symbol,
// and the result is read as a text grid.

#include "formats/text/lattice.hpp"

#include <algorithm>
#include <utility>

#include "error/mention.hpp"
#include "formats/growing_size.hpp"
#include "formats/text/legend.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

/// Posts along one axis, in characters or in lines. They are the even cells.
struct Axis {
  std::int64_t first = 0;
  std::int64_t pitch = 0;
  std::int64_t last = 0;

  [[nodiscard]] bool has_post_at(std::int64_t at) const { return (at - first) % pitch == 0; }
  [[nodiscard]] std::int64_t cell_at(std::int64_t at) const {
    return (at - first) / pitch * 2 + (has_post_at(at) ? 0 : 1);
  }
  /// The middle of a cell.
  [[nodiscard]] std::int64_t place_of(std::int64_t cell) const { return first + cell * pitch / 2; }
  [[nodiscard]] std::int64_t cells() const { return cell_at(last) + 1; }
};

struct Lattice {
  char post = 0;
  /// Columns count from 0, and lines from 1.
  Axis across;
  Axis down;
};

/// The lattice of which `line` may be the top side, with its posts across.
std::optional<Lattice> to_top_side(std::string_view line) {
  const std::string_view side = trim(line);
  if (side.empty() || !has("o+.*", side[0]) || !has(side, '-')) return std::nullopt;
  Lattice lattice{.post = side[0], .across = {side.data() - line.data(), 0, 0}, .down = {}};
  std::int64_t last = 0;
  for (std::int64_t at = 1; at < std::ssize(side); ++at) {
    if (side[at] != lattice.post) continue;
    const std::int64_t gap = at - std::exchange(last, at);
    std::int64_t& pitch = lattice.across.pitch;
    pitch = pitch == 0 ? gap : std::min(pitch, gap);
  }
  lattice.across.last = lattice.across.first + last;
  return lattice.across.pitch >= 2 ? std::optional(lattice) : std::nullopt;
}

/// The lattice that the head plainly starts with, below any titles.
std::optional<Lattice> lattice_in(std::string_view head) {
  const std::vector<std::string_view> lines = split(head, "\r\n", most_title_lines);
  const auto is_preamble = [](std::string_view line) {
    return trim(line).empty() || is_code_fence(line) || to_size_line(line) ||
           reads_as_title(line, "");
  };
  const auto top = std::ranges::find_if_not(lines, is_preamble);
  const std::optional<Lattice> lattice = top == lines.end() ? std::nullopt : to_top_side(*top);
  if (!lattice) return std::nullopt;
  const Axis& across = lattice->across;
  for (std::int64_t at = across.first; at <= across.last; ++at) {
    const char symbol = (*top)[at];
    const bool join = symbol != lattice->post && (has("- ", symbol) || is_letter(symbol));
    if (across.has_post_at(at) ? symbol != lattice->post : !join) return std::nullopt;
  }
  const bool cut_off = top + 1 == lines.end() && head.size() >= head_bytes;
  return cut_off || has(head, '|') ? lattice : std::nullopt;
}

/// Finds the lines that have posts, and leaves the source before the first.
Lattice measure(Source& source, const LoadOptions& options, std::vector<std::string>& warnings) {
  std::optional<Lattice> lattice;
  Source::Position start = source.position();
  for (int lines = 0; !lattice; ++lines) {
    start = source.position();
    const std::optional<std::string_view> line = source.line();
    if (!line || lines > most_title_lines)
      throw source.error("a lattice maze starts with a line of posts, such as 'o---o---o'");
    lattice = to_top_side(*line);
    if (!lattice && !trim(*line).empty()) warnings.push_back(title_warning(*line, start.line + 1));
  }
  Axis& down = lattice->down;
  down.first = down.last = source.position().line;
  while (const std::optional<std::string_view> line = source.line()) {
    const std::int64_t number = source.position().line;
    if (number > std::int64_t{4} * max_side) check_cells(source, 1, number, options);
    const std::string_view text = trim(*line);
    if (!text.starts_with(lattice->post) || (text.size() > 1 && !has("- ", text[1]))) continue;
    if (down.pitch == 0) down.pitch = number - down.first;
    if (down.pitch < 2 || !down.has_post_at(number))
      throw source.error("lines of posts must be evenly spaced, with rooms between them", number);
    down.last = number;
    check_growing_size(source, start, lattice->across.cells(), down.cells(), options);
    if (std::cmp_greater(lattice->across.cells() * down.cells(), max_document_bytes)) {
      throw source.error(
          compose("a lattice maze is past the limit of {} cells", max_document_bytes),
          Error::Code::past_limit);
    }
  }
  if (down.pitch == 0) throw source.error("a lattice maze needs two lines of posts", down.first);
  source.seek(start);
  return *lattice;
}

/// Gathers the characters of each post, join and room into one.
class Shrinker {
 public:
  Shrinker(const Source& source, const Lattice& lattice)
      : source_(source), lattice_(lattice), row_(lattice.across.cells(), ' ') {}

  void add(std::string_view line) {
    const std::int64_t number = source_.position().line;
    const bool within = number <= lattice_.down.last;
    for (std::int64_t column = 0; !line.empty(); ++column) {
      const char32_t character = take_character(line);
      constexpr char32_t no_break_space = 0xA0;
      if (character == ' ' || character == no_break_space) continue;
      if (within && column >= lattice_.across.first && column <= lattice_.across.last) {
        put(character, column, number);
      } else if (number == lattice_.down.last + 1 && character == '|') {
        throw source_.error("the maze ends without its last line of posts", number);
      } else if (outside_line == 0 && character != '\t') {
        outside_line = number;
      }
    }
    if (!within || lattice_.down.cell_at(number) == lattice_.down.cell_at(number + 1)) return;
    for (char32_t& cell : row_) append_utf8(rows, std::exchange(cell, ' '));
    rows += '\n';
  }

  std::string rows;
  /// The first line with text beyond the posts.
  std::int64_t outside_line = 0;

 private:
  void put(char32_t character, std::int64_t column, std::int64_t line) {
    const bool post_column = lattice_.across.has_post_at(column);
    const bool post_line = lattice_.down.has_post_at(line);
    const bool post = character == static_cast<char32_t>(lattice_.post);
    const auto fail = [&](std::string_view cause) {
      std::string text;
      append_utf8(text, character);
      return source_.error(compose("{} {}", in_quotes(text), cause), line, column + 1);
    };
    if (character < ' ' || (post && !(post_column && post_line)) ||
        (character == '|' && !post_column) || (character == '-' && !post_line)) {
      throw fail("is out of line with the posts");
    }
    char32_t& cell = row_[lattice_.across.cell_at(column)];
    if (cell != ' ' && cell != character) throw fail("shares its cell with another symbol");
    cell = character;
  }

  const Source& source_;
  const Lattice& lattice_;
  std::u32string row_;
};

}  // namespace

bool is_lattice(std::string_view head) {
  const std::optional<Lattice> lattice = lattice_in(head);
  return lattice && lattice->post == 'o';
}

bool is_stretched_lattice(std::string_view head) {
  const std::optional<Lattice> lattice = lattice_in(head);
  return lattice && lattice->post == '+' && lattice->across.pitch > 2 &&
         lattice->across.cells() > 3;
}

Reading read_lattice(Source& source, const LoadOptions& options) {
  // A list that names the posts or the blanks is a legend for the characters as they stand.
  const std::string listed = options.wall.value_or("") + options.free.value_or("");
  if (options.format.empty() && listed.find_first_of("o ") != std::string::npos) {
    Reading characters = read_text_grid(source, options);
    characters.map.format = "text";
    return characters;
  }
  std::vector<std::string> warnings;
  const Lattice lattice = measure(source, options, warnings);
  Shrinker shrinker(source, lattice);
  while (const std::optional<std::string_view> line = source.line()) shrinker.add(trim_end(*line));
  if (shrinker.outside_line != 0) {
    warnings.push_back(
        compose("text outside the posts, from line {} on, was skipped", shrinker.outside_line));
  }
  Source cells(shrinker.rows, source.path());
  const std::string walls{lattice.post, '-', '|'};
  try {
    Survey survey = survey_rows(cells, false, options);
    const Legend legend =
        settle_legend(cells, survey, {walls, " ", walls + " ", true}, options, warnings);
    const Layout layout{lattice.across.cells(), lattice.down.cells(), Layout::Lines::all, true};
    return pack_rows(cells, survey, layout, legend, options, std::move(warnings));
  } catch (const Error& error) {
    Location at = error.location();
    if (at.line > 0) at.line = lattice.down.place_of(at.line - 1);
    if (at.column > 0) at.column = lattice.across.place_of(at.column - 1) + 1;
    throw Error(error.code(), Wording::marked_cause(error), at);
  }
}

}  // namespace labyrinth::detail
