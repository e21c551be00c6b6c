#include "query/output/json.hpp"

#include <cmath>

#include "text/escape.hpp"

namespace labyrinth::query {
namespace {

/// Calls write_item(i) for each item, with commas between.
template <class WriteItem>
void write_items(Writer& out, std::string_view brackets, std::size_t size,
                 const WriteItem& write_item) {
  out << brackets.substr(0, 1);
  for (std::size_t i = 0; i < size; ++i) {
    if (i != 0) out << ",";
    write_item(i);
  }
  out << brackets.substr(1);
}

void write(Writer& out, const Value& value) {
  const auto write_number = [&](double number) {
    std::isfinite(number) ? out << number : out << "null";
  };
  std::visit(
      Overloaded{
          [&](std::monostate) { out << "null"; },
          [&](bool truth) { out << (truth ? "true" : "false"); },
          [&](std::int64_t number) { out << number; }, write_number,
          [&](const std::string& text) { out << detail::json_string(text); },
          [&](Cell cell) { out << cell; },
          [&](Rect rect) { out << "[" << rect.first << "," << rect.last << "]"; },
          [&](Point point) {
            write_items(out, "[]", 2, [&](auto i) { write_number(i == 0 ? point.x : point.y); });
          },
          [&](const Mask& mask) { out << mask.count(); },
          [&](Cells cells) {
            write_items(out, "[]", cells.size(), [&](auto i) { out << cells[i]; });
          },
          [&](Moves moves) { out << moves; },
          [&](Numbers numbers) {
            write_items(out, "[]", numbers.size(), [&](auto i) { write_number(numbers[i]); });
          },
          [&](Steps) { write(out, *value.list()); },
          [&](const List& list) {
            write_items(out, "[]", list.size, [&](auto i) { write(out, list.item(i)); });
          },
          [&](const Fields& fields) {
            write_items(out, "{}", fields.size(), [&](auto i) {
              write(out << detail::json_string(fields[i].key) << ":", fields[i].value);
            });
          }},
      value.held());
}

}  // namespace

void write_json_line(const Value& value, const Writer::Sink& sink) {
  Writer out(sink);
  write(out, value);
  out << "\n";
  out.flush();
}

}  // namespace labyrinth::query
