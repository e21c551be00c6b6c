// Reads scenario files: "version 1", then bucket, map, width, height, two cells and a length.

#include <algorithm>
#include <cmath>

#include "formats/scenarios.hpp"
#include "formats/source.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

struct Row {
  Scenario scenario;
  std::string map_name;
  std::optional<Size> size;
};

/// The most digits that any length of a file shows. One row alone may have dropped its zeros.
class Precision {
 public:
  void note(std::string_view length) {
    const std::size_t point = std::min(length.find('.'), length.size() - 1);
    decimals_ = std::max(decimals_, length.size() - 1 - point);
    digits_ = std::max(digits_, std::ranges::count_if(length, is_digit));
  }

  [[nodiscard]] double tolerance(double length) const {
    const double last_decimal =
        0.51 * std::pow(10.0, -std::clamp<double>(static_cast<double>(decimals_), 2, 8));
    const double sixth_digit = digits_ <= 6 ? 5e-6 * length : 0;
    // The published lengths take the root of 2 as 1.414213562.
    return std::max(last_decimal, sixth_digit) + 1e-8 + 3e-10 * length;
  }

 private:
  std::size_t decimals_ = 0;
  std::ptrdiff_t digits_ = 0;
};

Row read_row(const Source& source, const std::vector<std::string_view>& words, bool sized) {
  const std::int64_t line = source.position().line;
  const std::size_t numbers = sized ? 7 : 5;
  if (words.size() < numbers + 2) {
    throw source.error(
        compose("a scenario has {} fields, but this line has {}", numbers + 2, words.size()), line);
  }
  // Counted from the end, since a map's name may hold spaces.
  const auto integer = [&](std::size_t from_end) {
    const std::string_view word = words[words.size() - from_end];
    const std::optional<std::int64_t> value = to_integer(word);
    if (value && *value >= 0 && *value <= max_side) return static_cast<int>(*value);
    throw source.error(in_quotes(word) + " is not a size or a coordinate", line);
  };
  const std::optional<double> length = to_number(words.back());
  if (!length || *length < 0)
    throw source.error(in_quotes(words.back()) + " is not a length", line);
  const std::string_view name = words[words.size() - numbers - 1];
  Row row{{line, {integer(5), integer(4)}, {integer(3), integer(2)}, *length},
          std::string(name.substr(name.find_last_of("/\\") + 1)),
          std::nullopt};
  if (sized) row.size = Size{integer(7), integer(6)};
  return row;
}

/// Where the rows name several maps, keeps those about this one.
void keep_own_rows(const Source& source, const Map& map, std::vector<Row>& rows) {
  const std::string first = rows.front().map_name;
  if (std::ranges::all_of(rows, [&](const Row& row) { return row.map_name == first; })) return;
  const std::string own = map.files.empty() ? "" : map.files.front().filename().string();
  std::erase_if(rows, [&](const Row& row) { return row.map_name != own; });
  if (rows.empty()) {
    throw source.error(
        compose("the rows name several maps, such as {}, but not this one", in_quotes(first)));
  }
}

void check_fit(const Source& source, const Grid& grid, const Row& row) {
  const Size size{grid.width(), grid.height()};
  const Scenario& scenario = row.scenario;
  const auto misfit = [&](const std::string& cause) {
    return source.error(compose("{}, but the map is {} by {}", cause, size.width, size.height),
                        scenario.line);
  };
  if (row.size && *row.size != size) {
    throw misfit(
        compose("this scenario is for a map of {} by {}", row.size->width, row.size->height));
  }
  for (const Cell cell : {scenario.from, scenario.to}) {
    if (cell.x >= size.width || cell.y >= size.height) {
      throw misfit(compose("this scenario names the cell {},{}", cell.x, cell.y));
    }
  }
}

std::vector<Scenario> read_scenarios(const Map& map, Source& source) {
  source.decode_text();
  std::vector<Row> rows;
  Precision precision;
  std::optional<bool> sized;
  while (const std::optional<std::string_view> line = source.line()) {
    const std::vector<std::string_view> words = split(*line, " \t", 64);
    if (words.empty()) continue;
    if (lower_case(words.front()) == "version") {
      const double version = to_number(words.back()).value_or(-1);
      if (version != 0 && version != 1) {
        throw source.error(
            "only scenario versions 0 and 1 are read, not " + in_quotes(words.back()),
            source.position().line);
      }
      sized = version == 1;
      continue;
    }
    if (!sized) sized = words.size() >= 9;
    rows.push_back(read_row(source, words, *sized));
    precision.note(words.back());
  }
  if (rows.empty()) throw source.error("the file holds no scenarios");
  keep_own_rows(source, map, rows);
  std::vector<Scenario> scenarios;
  for (Row& row : rows) {
    check_fit(source, map.grid, row);
    row.scenario.tolerance = precision.tolerance(row.scenario.expected);
    scenarios.push_back(row.scenario);
  }
  return scenarios;
}

}  // namespace

std::vector<Scenario> load_scenarios(const Map& map, const std::filesystem::path& path) {
  Source source(path);
  return read_scenarios(map, source);
}

std::vector<Scenario> parse_scenarios(const Map& map, std::string_view content) {
  Source source(content, std::filesystem::path());
  return read_scenarios(map, source);
}

}  // namespace labyrinth::detail
