#include "value.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "streams.hpp"
#include "text/escape.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// Five decimals, less any trailing zeros.
std::string rounded(double number) {
  const bool plain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e15);
  std::array<char, 32> digits{};
  const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
  std::string text(digits.data(),
                   std::to_chars(digits.begin(), digits.end(), number + 0.0, format, 5).ptr);
  if (!plain) return text;
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

void write_number(Writer& out, double number) {
  if (std::isfinite(number)) {
    out << number;
  } else {
    out << "null";
  }
}

}  // namespace

void write_json(Writer& out, const Value& value) {
  std::visit(
      Overloaded{[&](std::monostate) { out << "null"; },
                 [&](double number) { write_number(out, number); },
                 [&](const std::string& text) { out << detail::json_string(text); },
                 [&](Cell cell) { out << cell; },
                 [&](Point point) { write_list(out, std::array{point.x, point.y}, write_number); },
                 [&](const Nested& nested) { nested.write(out); }},
      value.held);
}

void write_json(Writer& out, const Fields& object) {
  out << "{";
  for (const Field& field : object) {
    out << (&field == object.data() ? "\"" : ",\"") << field.key << "\":";
    write_json(out, field.value);
  }
  out << "}";
}

void print_json(const Fields& object) {
  Writer out(print);
  write_json(out, object);
  out << "\n";
  out.flush();
}

Nested list_of(const std::vector<Cell>& cells) {
  return list_of(cells, [](Writer& out, Cell cell) { out << cell; });
}

Nested object_of(Fields fields) {
  const std::size_t size = fields.size();
  return {size, [object = std::move(fields)](Writer& out) { write_json(out, object); }};
}

Nested boolean(bool truth) {
  return {0, [truth](Writer& out) { out << (truth ? "true" : "false"); }};
}

std::string to_text(const Value& value) {
  return std::visit(
      Overloaded{
          [](std::monostate) { return std::string("null"); },
          [](double number) { return rounded(number); },
          [](const std::string& text) { return detail::terminal_text(text); },
          [](Cell cell) { return concat(std::to_string(cell.x), ",", std::to_string(cell.y)); },
          [](Point point) { return concat(rounded(point.x), "m,", rounded(point.y), "m"); },
          [](const Nested& nested) { return std::to_string(nested.size); }},
      value.held);
}

}  // namespace labyrinth::cli
