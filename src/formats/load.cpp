// The table of formats, and the choice among them: by option, else content, else extension.

#include <algorithm>
#include <array>
#include <new>

#include "formats/readers.hpp"
#include "formats/words.hpp"
#include "grid/access.hpp"

namespace labyrinth {
namespace detail {
namespace {

struct Format {
  std::string_view name;
  std::string_view extensions;
  bool is_text;
  bool (*recognises)(std::string_view head);
  Map (*read)(Source&, const LoadOptions&);
};

// Tried in this order.
constexpr std::array formats = {
    Format{"movingai", "", true, is_moving_ai, read_moving_ai},
    Format{"text", "txt", true, [](std::string_view) { return true; }, read_text_grid},
};

const Format& named_format(const std::string& name) {
  const auto* format = std::ranges::find(formats, lower_case(name), &Format::name);
  if (format == formats.end()) throw Error("there is no format " + in_quotes(name));
  return *format;
}

Map read_map(Source& source, const LoadOptions& options) {
  source.decode_text();
  const std::string_view head = source.peek(4096);
  const Format& format =
      options.format.empty()
          ? *std::ranges::find_if(formats, [&](const Format& f) { return f.recognises(head); })
          : named_format(options.format);
  Map map = format.read(source, options);
  map.format = format.name;
  return map;
}

}  // namespace

void check_cells(const Source& source, std::int64_t width, std::int64_t height,
                 const LoadOptions& options, Extent extent) {
  const auto size = [&] {
    return concat("the map is ", extent == Extent::so_far ? "at least " : "", width, " by ",
                  height);
  };
  if (width < 1 || height < 1) throw source.error(size() + ", but needs at least one cell");
  if (width > options.max_cells / height) {
    throw source.error(
        concat(size(), ", past the limit of ", options.max_cells, " cells (--max-cells)"),
        Error::Kind::limit);
  }
  if (width > max_side || height > max_side) {
    throw source.error(concat(size(), ", past the limit of ", max_side, " cells a side"),
                       Error::Kind::limit);
  }
}

Map make_map(Bitmap free, const LoadOptions& options) {
  if (options.invert) free.invert();
  return {.grid = Access::make_grid(std::move(free))};
}

}  // namespace detail

std::vector<std::string_view> format_names() {
  std::vector<std::string_view> names(detail::formats.size());
  std::ranges::transform(detail::formats, names.begin(), &detail::Format::name);
  return names;
}

Map load(const std::filesystem::path& path, const LoadOptions& options) {
  detail::Source source(path);
  Map map = detail::read_map(source, options);
  if (path != "-") map.files.insert(map.files.begin(), path);
  return map;
}

Map parse_map(std::string_view content, const std::filesystem::path& name,
              const LoadOptions& options) {
  detail::Source source(content, name);
  return detail::read_map(source, options);
}

}  // namespace labyrinth
