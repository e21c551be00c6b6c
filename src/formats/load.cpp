// The table of formats, and the choice among them: by option, else content, else extension.

#include "formats/load.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "error/mention.hpp"
#include "formats/files.hpp"
#include "formats/ldtk/project.hpp"
#include "formats/levels.hpp"
#include "formats/readers.hpp"
#include "grid/access.hpp"
#include "map/amend.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth {
namespace detail {
namespace {

struct Format {
  std::string_view name;
  /// Between spaces. Each also serves as a name.
  std::string_view extensions;
  bool (*recognises)(std::string_view head);
  Reading (*read)(Source&, const LoadOptions&);
  /// Which of "layer", "level" and "unknown" it takes.
  std::string_view options{};
};

/// Whether most of the text is the symbols of the usual legends, in rows of more than one.
bool is_text_grid(std::string_view head) {
  const auto count = [&](auto test) { return std::ranges::count_if(head, test); };
  const auto cells = count([](char c) { return has("#.01+-|X\xE2\x96\x88", c); });
  const auto all = count([](char c) { return !is_blank(c); });
  const auto lines = std::ssize(split(head, "\r\n"));
  const auto tabular = [&](std::string_view part) { return has(head, part); };
  return 2 * cells > all && all > lines &&
         std::ranges::none_of(split(", ; 0.0 1.0 -1", " "), tabular);
}

// Content is tried in this order.
constexpr std::array formats = {
    Format{"png", " png ", is_png, read_image},
    Format{"jpeg", " jpeg jpg jfif ", is_jpeg, read_image},
    Format{"bmp", " bmp dib ", is_bmp, read_image},
    Format{"pnm", " pnm pbm pgm ppm ", is_netpbm, read_image},
    Format{"npy", " npy ", is_npy, read_npy},
    Format{"movingai", " ", is_moving_ai, read_moving_ai},
    Format{"asc", " ", is_esri_grid, read_esri_grid},
    Format{"brackets", " ", is_bracketed, read_bracketed},
    Format{"ros", " yaml yml ", is_ros, read_ros, "unknown"},
    Format{"ldtk", " ldtk ldtkl ", is_ldtk, read_ldtk, "layer level"},
    Format{"tiled", " tmx tmj json ", is_tiled, read_tiled, "layer"},
    Format{"lattice", " ", is_lattice, read_lattice},
    Format{"csv", " csv tsv ", is_table, read_table},
    Format{"text", " txt ", is_text_grid, read_text_grid},
};

const Format* format_called(std::string_view name) {
  const std::string lower = lower_case(name);
  const auto format = std::ranges::find_if(formats, [&](const Format& candidate) {
    return candidate.name == lower || has(candidate.extensions, " " + lower + " ");
  });
  return format == formats.end() ? nullptr : &*format;
}

bool is_binary(const Format& format) {
  return format.read == read_image || format.read == read_npy;
}

const Format& choose_format(Source& source, const LoadOptions& options) {
  const std::string_view head = source.peek(head_bytes);
  if (!options.format.empty()) {
    check_format(options.format);
    return *format_called(options.format);
  }
  if (head.empty()) throw source.error("the file is empty");
  refuse_foreign(source, head);
  const bool binary = has(head, '\0');
  for (const Format& format : formats) {
    if ((!binary || is_binary(format)) && format.recognises(head)) return format;
  }
  const std::string extension = source.path().extension().string();
  const Format* format = extension.empty() ? nullptr : format_called(extension.substr(1));
  if (binary && (format == nullptr || !is_binary(*format))) {
    throw source.error("this is binary data, and not a PNG, JPEG, BMP, PBM, PGM or PPM image");
  }
  return format != nullptr ? *format : formats.back();
}

void warn_of_ignored_options(const Format& format, const LoadOptions& options,
                             std::vector<std::string>& warnings) {
  const auto check = [&](bool given, std::string_view option, std::string_view kind) {
    if (given && !has(format.options, option))
      warnings.push_back(compose("{} was ignored, since this is not {}", mention(option), kind));
  };
  check(!options.layers.empty(), "layer", "a Tiled or LDtk map");
  check(!options.level.empty(), "level", "an LDtk project");
  check(options.unknown != Unknown::wall, "unknown", "a ROS map");
}

/// `project` is the source's, if that has been parsed already.
Reading read_map(Source& source, const LoadOptions& options,
                 const ldtk::Project* project = nullptr) try {
  source.decode_text();
  const Format& format = choose_format(source, options);
  Reading read = project != nullptr ? ldtk::read_level(*project, source, options)
                                    : format.read(source, options);
  // A reader may have found further on that the file is of another format.
  if (read.map.format.empty()) read.map.format = format.name;
  warn_of_ignored_options(format, options, read.map.warnings);
  return read;
} catch (const Error& error) {
  if (!error.location().file.empty() || error.location().line != 0) throw;
  throw Error(error.code(), Wording::marked_cause(error), source.error({}).location());
} catch (const std::bad_alloc&) {
  throw Error(Error::Code::out_of_memory,
              "out of memory: the system's limit leaves no room to read this file",
              source.error({}).location());
}

/// Null for another format, for a pipe, which can be read only once, and for a bad file, whose
/// fault loading it will tell.
std::shared_ptr<const ldtk::Project> parse_project(const std::filesystem::path& path,
                                                   const LoadOptions& options) try {
  if (path == "-" || !is_plain_file(path)) return {};
  Source source(path);
  source.decode_text();
  if (choose_format(source, options).read != read_ldtk) return {};
  return std::make_shared<const ldtk::Project>(source);
} catch (const Error&) {
  return {};
}

Map with_warnings_spelled(Map map) {
  for (std::string& warning : map.warnings) warning = spelled(warning);
  return map;
}

}  // namespace

void check_format(std::string_view name) {
  if (format_called(name) != nullptr) return;
  const std::vector<std::string_view> names = format_names();
  throw Error(Error::Code::bad_option,
              compose("there is no format {} for {}; choose from {}", in_quotes(name),
                      mention("format"), list_names({names.begin(), names.end()})));
}

void check_cells(const Source& source, std::int64_t width, std::int64_t height,
                 const LoadOptions& options, Extent extent) {
  const auto size = [&] {
    return compose("the map is {}{} by {}", extent == Extent::so_far ? "at least " : "", width,
                   height);
  };
  if (width < 1 || height < 1) throw source.error(size() + ", but needs at least one cell");
  if (width > options.max_cells / height) {
    throw source.error(compose("{}, past the limit of {} cells ({})", size(), options.max_cells,
                               mention("max-cells")),
                       Error::Kind::limit);
  }
  if (width > max_side || height > max_side) {
    throw source.error(compose("{}, past the limit of {} cells a side", size(), max_side),
                       Error::Kind::limit);
  }
}

Map make_map(Bitmap free, const LoadOptions& options) {
  if (options.invert) free.invert();
  return {.grid = Access::make_grid(std::move(free))};
}

Map load_marked(const std::filesystem::path& path, const LoadOptions& options) {
  Source source(path);
  Map map = finished(read_map(source, options), options, load_marked);
  if (path != "-") map.files.insert(map.files.begin(), path);
  return map;
}

Levels::Levels(std::filesystem::path path, const LoadOptions& options) : path_(std::move(path)) {
  if (const std::shared_ptr<const ldtk::Project> project = parse_project(path_, options)) {
    for (const ldtk::Level& level : project->levels()) names_.push_back(level.name);
  }
}

Map Levels::load(const LoadOptions& options) {
  std::shared_ptr<const ldtk::Project> project;
  {
    const std::scoped_lock lock(mutex_);
    project = project_ ? project_ : parse_project(path_, options);
    project_ = ++loaded_ < names_.size() ? project : nullptr;
  }
  Source source(path_);
  Map map = finished(read_map(source, options, project.get()), options, load_marked);
  map.files.insert(map.files.begin(), path_);
  return map;
}

Map parse_marked(std::string_view content, const std::filesystem::path& name,
                 const LoadOptions& options) {
  Source source(content, name);
  return finished(read_map(source, options), options, load_marked);
}

}  // namespace detail

std::vector<std::string_view> format_names() {
  std::vector<std::string_view> names(detail::formats.size());
  std::ranges::transform(detail::formats, names.begin(), &detail::Format::name);
  return names;
}

Mask select_cells(const Map& map, const Cells& cells) {
  return detail::Selector(map, detail::load_marked).mask(cells, {});
}

Map load(const std::filesystem::path& path, const LoadOptions& options) {
  return detail::with_warnings_spelled(detail::load_marked(path, options));
}

Map parse_map(std::string_view content, const std::filesystem::path& name,
              const LoadOptions& options) {
  return detail::with_warnings_spelled(detail::parse_marked(content, name, options));
}

}  // namespace labyrinth
