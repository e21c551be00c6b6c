#include "judge/verify.hpp"

#include <utility>

#include "grid/access.hpp"
#include "labyrinth/walls.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::judge {
namespace {

constexpr std::string_view impossible = "Impossible";

[[noreturn]] void reject(Verdict verdict, std::string message) {
  throw Judgement{verdict, std::move(message)};
}

/// The next word, or nothing at the end. One too long for any answer is cut short.
std::string read_word(Input& output) {
  constexpr std::size_t longest = 40;
  output.skip_whitespace();
  std::string word;
  for (int byte = output.peek(); byte != Input::end && !is_line_break(byte); byte = output.peek()) {
    if (output.blank_size(0) != 0) break;
    if (word.size() == longest) return word + "...";
    word += static_cast<char>(byte);
    output.skip();
  }
  return word;
}

/// As in testlib, "+1", "01" and "-0" are not integers.
std::int64_t integer_of(const std::string& word, const std::string& what) {
  const std::int64_t value = detail::to_integer(word).value_or(0);
  if (word == std::to_string(value)) return value;
  reject(Verdict::wrong_format,
         compose("expected {}, but found {}", what,
                 word.empty() ? "the end of the output" : compose("'{}'", word)));
}

std::string position(Cell cell) { return compose("column {}, row {}", cell.x + 1, cell.y + 1); }

/// Builds the square and walks round it, so the verdict owes nothing to block().
void check_blocks(const Case& one, int side, Cell at, const std::string& square,
                  const Control& control) {
  detail::Bitmap free = detail::free_rows(one.grid).copy();
  detail::Monitor monitor(control, std::int64_t{side} * side);
  for (int y = at.y; y < at.y + side; ++y) {
    for (int x = at.x; x < at.x + side; ++x) {
      if (!free.test(x, y)) {
        reject(Verdict::wrong_answer,
               compose("{} covers the wall at {}", square, position({x, y})));
      }
      free.reset(x, y);
    }
    monitor.advance(side);
  }
  const Grid built = detail::Access::make_grid(std::move(free));
  if (!built.is_free(one.start) || !built.is_free(one.goal)) {
    reject(Verdict::wrong_answer, compose("{} covers the {} corner", square,
                                          built.is_free(one.start) ? "bottom-right" : "top-left"));
  }
  if (walls(built, one.start, {.control = control}).reachable.contains(one.goal)) {
    reject(Verdict::wrong_answer, square + " does not block: a walk still joins the corners");
  }
}

void check_square(const Case& one, const Answer& best, Input& output, const Control& control) {
  const std::string first = read_word(output);
  if (first == impossible) {
    if (best.value) {
      reject(Verdict::wrong_answer,
             compose("found 'Impossible', but the square '{}' blocks", best.line));
    }
    return;
  }
  const std::int64_t side = integer_of(first, "a side or 'Impossible'");
  const std::int64_t column = integer_of(read_word(output), "a column");
  const std::int64_t row = integer_of(read_word(output), "a row");
  const std::string square = compose("the square '{} {} {}'", side, column, row);
  if (side < 1) reject(Verdict::wrong_answer, square + " has a side below 1");
  if (column < 1 || row < 1 || side > one.grid.width() - (column - 1) ||
      side > one.grid.height() - (row - 1)) {
    reject(Verdict::wrong_answer, compose("{} lies outside the map, which is {} by {}", square,
                                          one.grid.width(), one.grid.height()));
  }
  const Cell at{static_cast<int>(column - 1), static_cast<int>(row - 1)};
  check_blocks(one, static_cast<int>(side), at, square, control);
  if (!best.value || side < *best.value) {
    reject(Verdict::jury_failure, compose("{} beats the checker's own '{}'", square, best.line));
  }
  if (side > *best.value) {
    reject(Verdict::wrong_answer,
           compose("{} blocks, but is not the smallest: '{}' blocks too", square, best.line));
  }
}

void check_number(const Answer& best, Input& output) {
  const std::int64_t found = integer_of(read_word(output), "an integer");
  if (found == best.value) return;
  reject(Verdict::wrong_answer, compose("expected {}, but found {}", best.line, found));
}

/// One program's output, and its first fault.
class Entry {
 public:
  explicit Entry(Input& output) : output_(output) {
    output.begin_text();
    output.skip_whitespace();
  }

  void check(Problem problem, const Case& one, const Answer& best, const Control& control) {
    if (fault_) return;
    try {
      if (problem == Problem::minotaur) {
        check_square(one, best, output_, control);
      } else {
        check_number(best, output_);
      }
    } catch (const Judgement& fault) {
      fault_ = {fault.verdict, case_error(one.number, fault.message, {}).what()};
    }
  }

  [[nodiscard]] std::optional<Judgement> finish() {
    if (fault_) return fault_;
    const std::string word = read_word(output_);
    if (word.empty()) return std::nullopt;
    return Judgement{Verdict::wrong_format,
                     compose("extra output after the last case: '{}'", word)};
  }

 private:
  Input& output_;
  std::optional<Judgement> fault_;
};

Judgement check_all(Problem problem, Input& input, Input& output, Input& answer,
                    const Options& options) {
  Entry contestant(output);
  std::optional<Entry> jury(answer);
  if (answer.peek() == Input::end) jury.reset();

  CaseReader reader(problem, input, options);
  std::int64_t cases = 0;
  for (; const std::optional<Case> one = reader.next(); ++cases) {
    const Answer best = solve(problem, *one, options.control);
    // No square is right for corners that are apart, whereas -1 is a fact that can be checked.
    if (problem == Problem::minotaur && !best.broken_promise.empty()) {
      throw case_error(one->number, std::string(best.broken_promise), one->location);
    }
    contestant.check(problem, *one, best, options.control);
    if (jury) jury->check(problem, *one, best, options.control);
  }
  if (cases == 0) throw Error("it holds no case");
  if (const std::optional<Judgement> fault = jury ? jury->finish() : std::nullopt) {
    return {Verdict::jury_failure, "the jury's answer is wrong: " + fault->message};
  }
  return contestant.finish().value_or(Judgement{Verdict::accepted, detail::counted(cases, "case")});
}

}  // namespace

Judgement verify(Problem problem, Input& input, Input& output, Input& answer,
                 const Options& options) {
  try {
    return check_all(problem, input, output, answer, options);
  } catch (const Error& error) {
    const std::string lead = error.kind() == Error::Kind::input ? "invalid input: " : "";
    return {Verdict::jury_failure, lead + error.what(), error};
  }
}

}  // namespace labyrinth::judge
