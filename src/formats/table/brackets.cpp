// Rows in brackets, as JSON, Python, NumPy and C print them: [[0, 1], [1, 0]], one [0 1] on each
// line, or maze = np.array([(0, 1), (1, 0)], dtype=int). One pass measures them, and one packs
// them.

#include <utility>

#include "formats/growing_size.hpp"
#include "formats/preamble.hpp"
#include "formats/table/fields.hpp"
#include "formats/table/packer.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::size_t most_nesting = 16;

struct Token {
  /// A call is a name with its opening parenthesis, such as "array(".
  enum class Kind { end, open, call, close, comma, semicolon, word, quoted };

  Kind kind = Kind::end;
  std::string_view text{};
};

/// Leaves out blanks, comments, titles and a leading "name =".
class Scanner {
 public:
  explicit Scanner(Source& source) : source_(source) {}

  /// Its text lasts until the next call.
  Token next() {
    using enum Token::Kind;
    if (!find_token()) return {};
    switch (const char first = line_[at_]) {
      case '[':
      case '(':
      case '{':
        return take(open, 1);
      case ']':
      case ')':
      case '}':
        return take(close, 1);
      case ',':
        return take(comma, 1);
      case ';':
        return take(semicolon, 1);
      case '"':
      case '\'':
        if (const std::size_t last = line_.find(first, at_ + 1); last != std::string_view::npos) {
          const std::string_view text = take(quoted, last + 1 - at_).text;
          return {quoted, text.substr(1, text.size() - 2)};
        }
        return take(word, line_.size() - at_);
      default:
        return take_word();
    }
  }

  [[nodiscard]] Error error(const std::string& cause) const {
    return source_.error(cause, source_.position().line, static_cast<std::int64_t>(start_) + 1);
  }

  /// A warning for each.
  std::vector<std::string> titles;

 private:
  static constexpr bool ends_word(char c) {
    return is_blank(c) || c == ',' || c == ';' || c == '[' || c == ']' || c == '(' || c == ')' ||
           c == '{' || c == '}';
  }

  bool find_token() {
    while (true) {
      while (at_ < line_.size() && is_blank(line_[at_])) ++at_;
      const std::string_view rest = line_.substr(at_);
      if (!rest.empty() && rest[0] != '#' && !rest.starts_with("//")) return true;
      const std::optional<std::string_view> line = source_.line();
      line_ = line.value_or("");
      at_ = 0;
      if (!line) return false;
      if (is_code_fence(line_)) at_ = line_.size();
      if (!begun_ && at_ == 0) skip_preamble();
    }
  }

  void skip_preamble() {
    const std::string_view text = trim(line_);
    if (text.empty() || !is_letter(text[0])) return;
    if (text.starts_with("import ") || text.starts_with("from ")) at_ = line_.size();
    const std::size_t sign = line_.find_first_of("=(,#");
    if (sign != std::string_view::npos && line_[sign] == '=') at_ = sign + 1;
    if (at_ != 0 || text.find_first_of("[({") != std::string_view::npos ||
        titles.size() == most_title_lines || !reads_as_title(text, "")) {
      return;
    }
    titles.push_back(title_warning(text, source_.position().line));
    at_ = line_.size();
  }

  Token take(Token::Kind kind, std::size_t size) {
    begun_ = true;
    start_ = std::exchange(at_, at_ + size);
    return {kind, line_.substr(start_, size)};
  }

  Token take_word() {
    std::size_t end = at_ + 1;
    while (end < line_.size() && !ends_word(line_[end])) ++end;
    const bool call = end < line_.size() && line_[end] == '(' && is_letter(line_[at_]);
    return call ? take(Token::Kind::call, end + 1 - at_) : take(Token::Kind::word, end - at_);
  }

  Source& source_;
  std::string_view line_;
  /// Where the last token starts, and where the next is looked for.
  std::size_t start_ = 0;
  std::size_t at_ = 0;
  bool begun_ = false;
};

/// Python's "np.inf" and "-math.inf" as "inf" and "-inf".
std::string_view without_module(std::string_view word) {
  if (word.ends_with(".inf")) return word.starts_with('-') ? "-inf" : "inf";
  return word.ends_with(".nan") ? "nan" : word;
}

/// Checks the rows and finds their size. With a packer, it also hands over their cells.
class Parser {
 public:
  Parser(Source& source, const LoadOptions& options, Packer* packer)
      : source_(source), options_(options), packer_(packer), scanner_(source) {
    using enum Token::Kind;
    for (Token token = scanner_.next(); token.kind != end; token = scanner_.next()) {
      if (token.kind == open || token.kind == call) open_bracket(token);
      if (token.kind == close) close_bracket(token);
      if (token.kind == comma) token = pass_comma();
      if (token.kind == semicolon && cells_ > 0) end_row();
      if (token.kind == word || token.kind == quoted) add_cell(token);
      last_ = token.kind;
    }
    if (!brackets_.empty()) {
      throw source.error(compose("the file ends before its closing '{}'", brackets_.back().closer),
                         source.position().line);
    }
    if (height == 0) throw source.error("the file holds no grid");
    if (is_flat() && strings_) {
      throw source.error("this is one list of strings; save them as the lines of a text grid");
    }
  }

  [[nodiscard]] const std::vector<std::string>& titles() const { return scanner_.titles; }
  [[nodiscard]] bool is_flat() const { return height == 1 && cell_depth_ == 1; }

  std::int64_t width = 0;
  std::int64_t height = 0;

 private:
  struct Bracket {
    char closer;
    /// Else a call, which only wraps its first argument.
    bool list;
  };

  void open_bracket(Token token) {
    if (brackets_.size() == most_nesting) {
      throw source_.error(compose("past the limit of {} levels of brackets", most_nesting),
                          Error::Code::past_limit);
    }
    const bool list = token.kind == Token::Kind::open;
    if (list && depth_ == 0 && cell_depth_ == 2)
      throw scanner_.error("a second grid starts here, but a map file holds one");
    if (list && depth_ == 0 && width == 1 && row_line_ == source_.position().line)
      throw scanner_.error("each cell has brackets of its own; put them round each row instead");
    const char opener = token.text.back();
    brackets_.push_back({opener == '[' ? ']' : opener == '{' ? '}' : ')', list});
    depth_ += list ? 1 : 0;
  }

  void close_bracket(Token token) {
    if (brackets_.empty() || brackets_.back().closer != token.text[0])
      throw scanner_.error(compose("{} closes no bracket", in_quotes(token.text)));
    if (last_ == Token::Kind::open) throw scanner_.error("these brackets hold no cell");
    if (brackets_.back().list && depth_-- == cell_depth_ && cells_ > 0) end_row();
    brackets_.pop_back();
  }

  /// In a call, passes the other arguments too, such as "dtype=uint8". Returns the last token.
  Token pass_comma() {
    using enum Token::Kind;
    if (last_ == comma || last_ == open)
      throw scanner_.error("a cell is missing before this comma");
    if (brackets_.empty() || brackets_.back().list) return {comma};
    for (std::int64_t levels = 1; levels > 0;) {
      const Token::Kind kind = scanner_.next().kind;
      if (kind == end) return {};
      levels += kind == open || kind == call ? 1 : kind == close ? -1 : 0;
    }
    brackets_.pop_back();
    return {close};
  }

  void add_cell(Token token) {
    if (token.text == "..." && token.kind == Token::Kind::word) {
      throw scanner_.error(
          "'...' stands for cells that were not printed; save the array with "
          "numpy.save or numpy.savetxt");
    }
    if (cell_depth_ == 0) cell_depth_ = depth_;
    if (depth_ > 2 && depth_ == cell_depth_)
      throw scanner_.error(compose("the array has {} dimensions, but a map has 2", depth_));
    if (depth_ != cell_depth_ || depth_ == 0) {
      throw scanner_.error(compose("{} is {} a row", in_quotes(token.text),
                                   depth_ > cell_depth_ ? "in a list within" : "outside"));
    }
    strings_ = strings_ || (token.kind == Token::Kind::quoted && token.text.size() > 1);
    if (++cells_ > max_side) check_cells(source_, cells_, height + 1, options_, Extent::so_far);
    if (packer_ == nullptr) return;
    if (packer_->is_full()) throw changed_file(source_);
    packer_->put_field(without_module(token.text));
  }

  void end_row() {
    if (height++ == 0) width = cells_;
    if (cells_ != width) {
      throw scanner_.error(
          compose("row {} has {}, but the first has {}", height, counted(cells_, "cell"), width));
    }
    cells_ = 0;
    // Within one long line, the bytes that have been read say nothing of the pace.
    if (std::exchange(row_line_, source_.position().line) == source_.position().line) {
      check_cells(source_, width, height, options_, Extent::so_far);
    } else {
      check_growing_size(source_, {}, width, height, options_);
    }
  }

  Source& source_;
  const LoadOptions& options_;
  Packer* packer_;
  Scanner scanner_;
  std::vector<Bracket> brackets_;
  /// How many lists are open, and how many are open around every cell.
  int depth_ = 0;
  int cell_depth_ = 0;
  /// In the row so far.
  std::int64_t cells_ = 0;
  std::int64_t row_line_ = 0;
  bool strings_ = false;
  Token::Kind last_ = Token::Kind::end;
};

}  // namespace

bool is_bracketed(std::string_view head) {
  Source source(head, std::filesystem::path());
  Scanner scanner(source);
  char opener = 0;
  Token token = scanner.next();
  for (; token.kind == Token::Kind::open || token.kind == Token::Kind::call;
       token = scanner.next()) {
    if (token.kind == Token::Kind::open) opener = token.text[0];
  }
  // A string in braces is a key of a JSON object.
  if (token.kind == Token::Kind::quoted) return opener == '[' || opener == '(';
  return opener != 0 && token.kind == Token::Kind::word && is_datum(without_module(token.text));
}

Reading read_bracketed(Source& source, const LoadOptions& options) {
  const Source::Position start = source.position();
  const Parser measured(source, options, nullptr);
  Packer packer(source, measured.width, measured.height, options);
  source.seek(start);
  if (Parser(source, options, &packer).width != measured.width || !packer.is_full())
    throw changed_file(source);
  std::vector<std::string> warnings = measured.titles();
  if (measured.is_flat())
    warnings.emplace_back("one flat list was read as one row; give each row brackets of its own");
  return std::move(packer).finish(std::move(warnings));
}

}  // namespace labyrinth::detail
