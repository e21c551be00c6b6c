// The Moving AI benchmark maps: a header of keys and values, the word "map", then the rows.

#include "formats/text/legend.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

struct StatedSize {
  std::int64_t width = 0;
  std::int64_t height = 0;
};

StatedSize read_header(Source& source) {
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  while (const std::optional<std::string_view> line = source.line()) {
    const std::vector<std::string_view> words = split(*line, " \t", 3);
    if (words.empty()) continue;
    const std::int64_t number = source.position().line;
    const std::string key = lower_case(words.front());
    if (key == "map") {
      if (width && height) return {*width, *height};
      throw source.error(compose("the header gives no {}", width ? "height" : "width"), number);
    }
    if (words.size() != 2 || (key != "type" && key != "width" && key != "height")) {
      throw source.error("expected type, height, width or map, not " + in_quotes(*line), number);
    }
    if (key != "type") {
      std::optional<std::int64_t>& side = key == "width" ? width : height;
      side = to_integer(words[1]);
      if (side) continue;
      throw source.error(compose("the {} is not a whole number: {}", key, in_quotes(words[1])),
                         number);
    }
    if (lower_case(words[1]) != "octile") {
      throw source.error(
          compose("Moving AI maps of type {} are not read; use the map's version of type 'octile'",
                  in_quotes(words[1])),
          number);
    }
  }
  throw source.error("the header does not end with the line 'map'");
}

}  // namespace

bool is_moving_ai(std::string_view head) {
  const std::string start = lower_case(trim(head).substr(0, 200));
  const std::vector<std::string_view> words = split(start, " \t\r\n", 3);
  return words.size() == 3 && words[0] == "type" && (words[2] == "height" || words[2] == "width");
}

Reading read_moving_ai(Source& source, const LoadOptions& options) {
  const StatedSize header = read_header(source);
  check_cells(source, header.width, header.height, options);
  Survey survey = survey_rows(source, false, options);
  std::vector<std::string> warnings;
  const Legend legend =
      settle_legend(source, survey, {"@OTWotw", ".GSEgse", ".@", false}, options, warnings);
  const Layout layout = even_layout(source, survey, false);
  if (layout.width != header.width || layout.height != header.height) {
    throw source.error(
        compose("the header says {} wide and {} high, but the grid is {} wide and {} high",
                header.width, header.height, layout.width, layout.height),
        survey.last_line);
  }
  return pack_rows(source, survey, layout, legend, options, std::move(warnings));
}

}  // namespace labyrinth::detail
