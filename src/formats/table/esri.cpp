// ESRI's ASCII grid: pairs of a key and a number, then the cells between blanks, from the top row
// down. Line breaks among the cells mean nothing.

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "formats/table/fields.hpp"
#include "formats/table/packer.hpp"
#include "text/compose.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::array<std::string_view, 10> keys{
    "ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
    "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};

/// The words of a file, whatever its lines.
class WordReader {
 public:
  explicit WordReader(Source& source) : source_(source) {}

  /// Empty at the end. It lasts until the next call.
  std::string_view next() {
    for (at_ += size_;; at_ = 0) {
      while (at_ < line_.size() && is_blank(line_[at_])) ++at_;
      if (at_ < line_.size()) break;
      const std::optional<std::string_view> line = source_.line();
      line_ = line.value_or("");
      if (!line) break;
    }
    at_ = std::min(at_, line_.size());
    for (size_ = 0; at_ + size_ < line_.size() && !is_blank(line_[at_ + size_]);) ++size_;
    return word();
  }
  [[nodiscard]] std::string_view word() const { return line_.substr(at_, size_); }

  [[nodiscard]] Error error(const std::string& cause) const {
    return source_.error(cause, source_.position().line,
                         size_ == 0 ? 0 : static_cast<std::int64_t>(at_) + 1);
  }

 private:
  Source& source_;
  std::string_view line_;
  std::size_t at_ = 0;
  std::size_t size_ = 0;
};

class GridHeader {
 public:
  /// Leaves `words` at the first cell.
  GridHeader(const Source& source, WordReader& words) : source_(source) {
    while (true) {
      const auto key = std::ranges::find(keys, lower_case(words.next().substr(0, 16)));
      if (key == keys.end()) return;
      if (has(*key)) throw words.error(compose("the header gives {} twice", *key));
      // GDAL writes "null" for no number at all.
      const std::string_view word = words.next();
      const bool no_data = *key == "nodata_value";
      const std::optional<double> number = no_data && word == "null" ? NAN : field_number(word);
      if (!number || (!std::isfinite(*number) && !no_data))
        throw words.error(compose("{} must be a number, not {}", *key, in_quotes(word)));
      numbers_.emplace(*key, *number);
    }
  }

  [[nodiscard]] bool has(std::string_view key) const { return numbers_.contains(key); }
  [[nodiscard]] double number(std::string_view key) const {
    if (!has(key)) throw source_.error(compose("the header gives no {}", key));
    return numbers_.at(key);
  }
  [[nodiscard]] std::int64_t side(std::string_view key) const {
    const double cells = number(key);
    if (cells < 0 || cells != std::floor(cells))
      throw source_.error(compose("{} must be a whole number of cells, not {}", key, cells));
    return static_cast<std::int64_t>(std::min(cells, 1e18));
  }

 private:
  const Source& source_;
  std::map<std::string_view, double> numbers_;
};

std::optional<Frame> frame_of(const Source& source, const GridHeader& header,
                              std::vector<std::string>& warnings) {
  const bool square = header.has("cellsize") || !header.has("dx");
  const double across = header.number(square ? "cellsize" : "dx");
  const double down = header.number(square ? "cellsize" : "dy");
  if (across <= 0 || down <= 0) throw source.error("the size of a cell must be above 0");
  const auto corner = [&](const std::string& axis) {
    return header.has(axis + "llcenter") ? header.number(axis + "llcenter") - across / 2
                                         : header.number(axis + "llcorner");
  };
  const Frame frame{across, {corner("x"), corner("y")}};
  if (std::abs(across - down) > 1e-6 * across) {
    warnings.push_back(
        compose("the cells are {} by {}, not square, so the map has no frame; "
                "resample it to use metres",
                across, down));
    return std::nullopt;
  }
  // No survey in metres has cells this fine and an origin within the range of degrees.
  const double x = std::abs(frame.origin.x);
  const double y = std::abs(frame.origin.y);
  if (across < 0.01 && x <= 360 && y <= 90 && x + y > 1) {
    warnings.push_back(
        compose("a cell size of {} looks like degrees, but was read as metres; "
                "reproject the grid if you need lengths",
                across));
  }
  return frame;
}

/// Writers print the least float with more digits in the header than among the cells.
bool is_no_data(double number, double no_data) {
  return number == no_data || (std::abs(no_data) > 1e30 && std::abs(number / no_data - 1) < 1e-5);
}

}  // namespace

bool is_esri_grid(std::string_view head) {
  const std::string start = lower_case(trim(head).substr(0, 200));
  const std::vector<std::string_view> words = split(start, " \t\r\n", 3);
  return words.size() == 3 && std::ranges::count(keys, words[0]) != 0 &&
         std::ranges::count(keys, words[2]) != 0;
}

Reading read_esri_grid(Source& source, const LoadOptions& options) {
  constexpr double usual_no_data = -9999;
  ValueLegend(options).require_numbers("the cells' numbers");
  WordReader words(source);
  const GridHeader header(source, words);
  if (!words.word().empty() && !is_datum(words.word()))
    throw words.error(compose("{} is neither a key nor a number", in_quotes(words.word())));
  const std::int64_t width = header.side("ncols");
  const std::int64_t height = header.side("nrows");
  const double no_data = header.has("nodata_value") ? header.number("nodata_value") : usual_no_data;
  std::vector<std::string> warnings;
  const std::optional<Frame> frame = frame_of(source, header, warnings);

  Packer packer(source, width, height, options, UsualWalls::no_data);
  // The number that stands for no data is itself only for a list that names it.
  const bool listed = ValueList(options.free.value_or("")).contains(no_data) ||
                      ValueList(options.wall.value_or("")).contains(no_data);
  std::int64_t cells = 0;
  for (std::string_view word = words.word(); !word.empty(); word = words.next(), ++cells) {
    if (packer.is_full())
      throw words.error(compose("more cells follow than the header's {} by {}", width, height));
    const std::optional<double> number = word == "null" ? NAN : field_number(word);
    if (!number) throw words.error(compose("{} is not a number", in_quotes(word)));
    packer.put_number(!is_no_data(*number, no_data) ? *number : listed ? no_data : NAN);
  }
  if (!packer.is_full()) {
    throw words.error(
        compose("the file ends after {} of its {} by {} cells", cells, width, height));
  }
  Reading reading = std::move(packer).finish(std::move(warnings));
  reading.map.frame = frame;
  return reading;
}

}  // namespace labyrinth::detail
