// An image read by itself, as a drawing of a maze or a level.

#include "error/mention.hpp"
#include "formats/image/raster.hpp"
#include "grid/access.hpp"
#include "map/legend.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

/// Why mid-grey may be the wrong divide for this picture.
std::optional<std::string> doubt_about_greys(const Source& source, const GreySurvey& survey,
                                             const Grid& grid, bool inverted) {
  if (const auto description = description_of(source.path())) {
    return compose(
        "this image is part of a ROS map, but was read without the thresholds and scale in its "
        "YAML file; give {} instead",
        in_quotes(description->filename().string()));
  }
  const auto up_to = [](int grey) { return mention("wall", compose("0-{}", grey)); };
  if (survey.is_saved_map()) {
    return compose(
        "grey {} was read as free, though a ROS map uses it for unknown cells; give the map's YAML "
        "file instead, or {}",
        unknown_grey, up_to(unknown_grey));
  }
  if (const std::optional<int> divide = survey.divide()) {
    const std::int64_t light = inverted ? cell_count(grid) - grid.free_cells() : grid.free_cells();
    if (light == 0 || light == cell_count(grid)) {
      return compose(
          "the picture has no {}, since all of it is {} than mid-grey; {} divides its darker parts "
          "from the rest",
          grid.free_cells() == 0 ? "free cell" : "wall", light == 0 ? "darker" : "lighter",
          up_to(*divide));
    }
  }
  const std::optional<int> pale = inverted ? std::nullopt : survey.pale_lines();
  if (!pale) return std::nullopt;
  return compose(
      "the picture has lines paler than mid-grey, which were read as free; {} makes them walls",
      up_to(*pale));
}

}  // namespace

Reading read_image(Source& source, const LoadOptions& options) {
  PixelRule rule = picture_rule(options);
  rule.hues = green_pixel | red_pixel;
  Raster raster(source, rule, options);
  decode_image(source, raster);
  Reading read = raster.finish();
  if (options.wall || options.free || options.weighted || !named_values(options).empty())
    return read;
  if (auto doubt = doubt_about_greys(source, raster.survey(), read.map.grid, options.invert)) {
    read.map.warnings.push_back(std::move(*doubt));
  }
  return read;
}

}  // namespace labyrinth::detail
