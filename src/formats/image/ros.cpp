// ROS occupancy maps: a YAML file that names an image and says how to read its greys. The rule is
// that of current Nav2, down to its single-precision comparisons.

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cmath>

#include "error/mention.hpp"
#include "formats/files.hpp"
#include "formats/image/raster.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::size_t max_yaml_bytes = std::size_t{64} << 10;
constexpr int max_yaml_depth = 64;

enum class Mode { trinary, scale, raw };

struct Description {
  std::string image;
  Frame frame;
  bool negate = false;
  float occupied = 0;
  float free = 0;
  Mode mode = Mode::trinary;
};

class RosFields {
 public:
  RosFields(const Source& source, const YAML::Node& root) : source_(source), root_(root) {
    if (!root.IsMap()) throw source.error("a ROS map's YAML must be a list of keys and values");
  }

  [[nodiscard]] YAML::Node required(const std::string& key) const {
    const YAML::Node node = root_[key];
    if (!node || node.IsNull()) throw source_.error(compose("a ROS map needs the key '{}'", key));
    return node;
  }

  [[nodiscard]] Error wrong(const YAML::Node& node, std::string_view rule) const {
    const std::string cause =
        node.IsScalar() ? compose("{}, not {}", rule, in_quotes(node.Scalar())) : std::string(rule);
    return source_.error(cause, node.Mark().line + 1, node.Mark().column + 1);
  }

  [[nodiscard]] double number(const YAML::Node& node, std::string_view key) const {
    const std::optional<double> value = to_number(node.Scalar());
    if (!value || std::abs(*value) > 1e30) throw wrong(node, compose("{} must be a number", key));
    return *value;
  }
  [[nodiscard]] double number(const std::string& key) const { return number(required(key), key); }

  [[nodiscard]] Frame frame() const {
    const double resolution = number("resolution");
    if (resolution < 1e-30) throw wrong(required("resolution"), "resolution must be above 0");
    const YAML::Node origin = required("origin");
    if (!origin.IsSequence() || origin.size() != 3)
      throw wrong(origin, "origin must be [x, y, yaw]");
    return {resolution,
            {number(origin[0], "origin's x"), number(origin[1], "origin's y")},
            number(origin[2], "origin's yaw")};
  }

  [[nodiscard]] bool negate() const {
    const YAML::Node node = required("negate");
    if (const std::optional<double> value = to_number(node.Scalar())) return *value != 0;
    bool value = false;
    if (!YAML::convert<bool>::decode(node, value))
      throw wrong(node, "negate must be 0, 1, true or false");
    return value;
  }

  [[nodiscard]] Mode mode() const {
    const YAML::Node node = root_["mode"];
    const std::string name = node ? lower_case(node.Scalar()) : "trinary";
    if (name == "trinary") return Mode::trinary;
    if (name == "scale") return Mode::scale;
    if (name == "raw") return Mode::raw;
    throw wrong(node, "mode must be trinary, scale or raw");
  }

 private:
  const Source& source_;
  const YAML::Node& root_;
};

Description read_description(Source& source) {
  std::string text(source.rest(max_yaml_bytes));
  if (!has(text, '\n')) std::ranges::replace(text, '\r', '\n');
  std::erase(text, '\x1A');
  constexpr std::string_view pasted_separator = ":\u00A0";
  for (std::size_t at = 0; (at = text.find(pasted_separator, at)) != std::string::npos;)
    text.replace(at, pasted_separator.size(), ": ");
  // The parser recurses, and a thread's stack may be small.
  int depth = 0;
  for (const char c : text) {
    depth = std::max(0, depth + (has("[{", c) ? 1 : has("]}", c) ? -1 : 0));
    if (depth <= max_yaml_depth) continue;
    throw Error(Error::Code::past_limit,
                compose("the YAML is nested past the limit of {} levels", max_yaml_depth),
                source.error({}).location());
  }
  try {
    const YAML::Node root = YAML::Load(text);
    const RosFields fields(source, root);
    const YAML::Node image = fields.required("image");
    if (image.Scalar().empty()) throw fields.wrong(image, "image must be a file's name");
    return {image.Scalar(),
            fields.frame(),
            fields.negate(),
            static_cast<float>(fields.number("occupied_thresh")),
            static_cast<float>(fields.number("free_thresh")),
            fields.mode()};
  } catch (const YAML::Exception& error) {
    throw source.error(compose("this is not valid YAML: {}", in_quotes(error.msg)),
                       error.mark.line + 1, error.mark.column + 1);
  }
}

Verdict verdict_on(int grey, const Description& description, Verdict unknown) {
  if (description.mode == Mode::raw)
    return grey == 0 ? free_pixel : grey > 100 ? unknown : wall_pixel;
  const float shade = static_cast<float>(grey) / 255;
  const float occupancy = description.negate ? shade : 1 - shade;
  if (occupancy <= description.free) {
    const bool suspect = grey == unknown_grey && !description.negate && unknown == wall_pixel;
    return suspect ? free_pixel | watched_pixel : free_pixel;
  }
  if (occupancy >= description.occupied) return wall_pixel;
  if (description.mode == Mode::trinary) return unknown;
  const float share = (occupancy - description.free) / (description.occupied - description.free);
  return std::round(share * 100) == 0 ? free_pixel : wall_pixel;
}

PixelRule occupancy_rule(const Description& description, const LoadOptions& options) {
  if (options.wall || options.free) return picture_rule(options);
  PixelRule rule;
  rule.alpha =
      description.mode == Mode::raw ? PixelRule::Alpha::ignored : PixelRule::Alpha::decides;
  rule.translucent = options.unknown == Unknown::free ? free_pixel : wall_pixel;
  for (int grey = 0; grey < 256; ++grey)
    rule.greys[grey] = verdict_on(grey, description, rule.translucent);
  return rule;
}

}  // namespace

bool is_ros(std::string_view head) {
  return has(head, "occupied_thresh") || has(head, "free_thresh") ||
         (has(head, "image:") && has(head, "resolution:"));
}

std::optional<std::filesystem::path> description_of(const std::filesystem::path& image) {
  for (const char* extension : {".yaml", ".yml"}) {
    auto path = std::filesystem::path(image).replace_extension(extension);
    if (!image.has_extension() || !is_plain_file(path)) continue;
    try {
      Source source(path, Source::Accept::regular_file);
      source.decode_text();
      if (neighbour(path, read_description(source).image).filename() == image.filename())
        return path;
    } catch (const Error&) {
      continue;  // Some other YAML file.
    }
  }
  return std::nullopt;
}

Reading read_ros(Source& source, const LoadOptions& options) {
  const Description description = read_description(source);
  const std::filesystem::path path = neighbour(source.path(), description.image);
  try {
    Source image(path, Source::Accept::regular_file);
    image.decode_text();
    Raster raster(image, occupancy_rule(description, options), options);
    decode_image(image, raster);
    Reading read = raster.finish();
    Map& map = read.map;
    map.frame = description.frame;
    map.files = {path};
    if (raster.saw_watched()) {
      map.warnings.emplace_back(
          "free_thresh makes grey 205 free, though map savers write it for unknown cells; "
          "free_thresh: 0.196 keeps them unknown");
    }
    if (description.frame.yaw != 0) {
      map.warnings.push_back(
          compose("the origin's yaw of {} turns the map, and positions in metres follow it, though "
                  "Nav2's costmaps "
                  "and planners ignore it; a yaw of 0 in the YAML gives their positions",
                  description.frame.yaw));
    }
    return read;
  } catch (const Error& error) {
    throw Error(
        error.code(),
        compose("in its image {}: {}", in_quotes(description.image), Wording::marked_cause(error)),
        source.error({}).location());
  }
}

}  // namespace labyrinth::detail
