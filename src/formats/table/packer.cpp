#include "formats/table/packer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "error/mention.hpp"
#include "formats/table/fields.hpp"
#include "text/compose.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::size_t most_words = 1 << 16;

Bitmap checked_bitmap(const Source& source, std::int64_t width, std::int64_t height,
                      const LoadOptions& options, Packer::Order order) {
  check_cells(source, width, height, options);
  if (order == Packer::Order::by_columns) std::swap(width, height);
  return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace

FieldLegend::FieldLegend(const LoadOptions& options, UsualWalls usual)
    : legend_(options),
      wall_(options.wall.value_or("")),
      free_(options.free.value_or("")),
      usual_(usual) {}

std::optional<double> FieldLegend::number_of(std::string_view field) const {
  if (const std::optional<double> number = field_number(field)) return number;
  const std::optional<bool> truth = field_truth(field);
  return truth && !names(field) ? std::optional(*truth ? 1.0 : 0.0) : std::nullopt;
}

std::optional<bool> FieldLegend::is_free(double number) const {
  if (usual_ == UsualWalls::no_data && std::isnan(number)) return free_.contains(number);
  if (given()) return legend_.is_free(number);
  return usual_ == UsualWalls::no_data || number == 0 || number == -1 || legend_.is_named(number);
}

std::optional<bool> FieldLegend::is_free(std::string_view word) const {
  return given() ? legend_.is_free(word) : word == "." || legend_.is_named(word);
}

Packer::Packer(const Source& source, std::int64_t width, std::int64_t height,
               const LoadOptions& options, UsualWalls usual, Order order)
    : source_(source),
      options_(options),
      legend_(options, usual),
      usual_(usual),
      order_(order),
      free_(checked_bitmap(source, width, height, options, order)),
      values_({free_.width(), free_.height()}, keep_for(options)),
      row_(values_.wanted() ? free_.width() : 0),
      width_(free_.width()) {}

void Packer::put_number(double number) {
  if (number >= 0 && number < 256 && static_cast<int>(number) == number)
    return put_byte(static_cast<std::uint8_t>(number));
  // Other NaNs stand for words.
  if (std::isnan(number)) number = std::numeric_limits<double>::quiet_NaN();
  if (!last_ || identity(*last_) != identity(number)) {
    last_is_free_ = judge(number);
    last_ = number;
  }
  place(last_is_free_, number);
}

void Packer::put_field(std::string_view field) {
  if (field.empty()) return place(!options_.wall || legend_.is_free(0.0).value_or(true), 0);
  // Most fields are short whole numbers.
  const std::string_view digits = field.substr(field[0] == '-' ? 1 : 0);
  if (!digits.empty() && digits.size() <= 8 && std::ranges::all_of(digits, is_digit)) {
    int whole = 0;
    for (const char digit : digits) whole = 10 * whole + (digit - '0');
    return put_number(field[0] == '-' ? -whole : whole);
  }
  const std::optional<double> number = legend_.number_of(field);
  return number ? put_number(*number) : put_word(field);
}

void Packer::put_word(std::string_view word) {
  const std::optional<bool> free = legend_.is_free(word);
  if (!free) refuse_undecided(word);
  const bool plainly_wall = word == "#" || word == "x" || word == "X";
  if (!*free && !plainly_wall) note(word_, word);
  if (word == "." && !legend_.names(word)) note(zero_, word);
  place(*free, values_.wanted() ? value_of(word) : 0);
}

void Packer::store_bits() {
  any_free_ = any_free_ || bits_ != 0;
  free_.row(y_)[(x_ - 1) / 64] = std::exchange(bits_, 0);
  if (x_ < width_) return;
  if (!row_.empty()) values_.put_row(y_, std::span<const double>(row_));
  x_ = 0;
  ++y_;
}

bool Packer::judge(double number) {
  const std::optional<bool> free = legend_.is_free(number);
  if (!free) refuse_undecided(compose("{}", number));
  if (!first_number_) first_number_ = number;
  numbers_differ_ = numbers_differ_ || number != *first_number_;
  if (number == 0) note(zero_, "0");
  if (number == -1) note(minus_one_, "-1");
  if (!std::isfinite(number) && !legend_.names(number)) {
    if (*free) note(left_free_, std::isnan(number) ? "nan" : number < 0 ? "-inf" : "inf");
    if (std::isnan(number)) note(nan_, "NaN");
  }
  return *free;
}

double Packer::value_of(std::string_view word) {
  if (const auto known = words_.find(word); known != words_.end()) return known->second;
  if (words_.size() == most_words) {
    throw source_.error(compose("the table is past the limit of {} different words", most_words),
                        Error::Code::past_limit);
  }
  return words_.emplace(word, word_value(static_cast<std::uint32_t>(words_.size()))).first->second;
}

std::string Packer::Sighting::place() const {
  return line > 0 ? compose("line {}", line) : compose("cell {},{}", cell.x, cell.y);
}

void Packer::note(std::optional<Sighting>& sighting, std::string_view text) const {
  if (sighting) return;
  const auto x = static_cast<int>(x_);
  sighting = {in_quotes(text), source_.position().line,
              order_ == Order::by_rows ? Cell{x, y_} : Cell{y_, x}};
}

void Packer::refuse_undecided(std::string_view text) const {
  throw source_.error(ValueLegend::undecided(in_quotes(text)), source_.position().line);
}

void Packer::check_usual_walls(std::vector<std::string>& warnings) const {
  if (zero_ && minus_one_ && !legend_.names(0.0) && !legend_.names(-1.0)) {
    throw source_.error(compose(
        "both 0 ({}) and -1 ({}) occur; say which is free with {}, {} or {}", zero_->place(),
        minus_one_->place(), mention("free", "0"), mention("free", "-1"), mention("free", "-1,0")));
  }
  if (word_ && !any_free_) {
    throw source_.error(compose("the table holds words such as {}, and no cell is 0 or empty; say "
                                "which are free with {}",
                                word_->text, mention("free")),
                        word_->line);
  }
  if (!any_free_ && numbers_differ_ && !options_.invert && options_.edits.empty()) {
    warnings.push_back(compose(
        "no cell is 0 or empty, so all are walls; name the walls with {}, or read costs with {}",
        mention("wall"), mention("weighted")));
  } else if (const std::optional<Sighting>& odd = word_ ? word_ : nan_) {
    warnings.push_back(
        compose("{} on {} is not a number, and was read as a wall; {} or {} settles it", odd->text,
                odd->place(), mention("wall"), mention("free")));
  }
}

Reading Packer::finish(std::vector<std::string> warnings) && {
  if (usual_ == UsualWalls::all_but_zero && !legend_.given()) check_usual_walls(warnings);
  if (left_free_ && legend_.given()) {
    warnings.push_back(
        compose("{} is free, since {} does not name it", left_free_->text, mention("wall")));
  }
  Map map = make_map(order_ == Order::by_rows ? std::move(free_) : free_.transposed(), options_);
  map.warnings = std::move(warnings);
  std::vector<std::pair<double, std::string>> names;
  names.reserve(words_.size());
  for (const auto& [word, value] : words_) names.emplace_back(value, word);
  Values values = std::move(values_).finish(&map.grid);
  return {std::move(map), plain_contents(Notation::numbers, std::move(values), std::move(names))};
}

}  // namespace labyrinth::detail
