// Arguments as they bear on reading a map, or on changing one that has been read.

#include <algorithm>

#include "error/mention.hpp"
#include "formats/load.hpp"
#include "map/amend.hpp"
#include "map/places/places.hpp"
#include "map/triggers.hpp"
#include "query/rules.hpp"
#include "query/subject.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::query {
namespace {

/// Whether `given` comes from a file of options that the map was read with.
bool was_read_with(const Map& map, const Arguments& arguments, const Arguments::Given& given) {
  const std::optional<std::filesystem::path> config = arguments.path("config");
  const auto is_config = [&](const std::filesystem::path& file) {
    std::error_code unknown;
    return file == *config || std::filesystem::equivalent(file, *config, unknown);
  };
  return config && &given < arguments.typed().data() && std::ranges::any_of(map.files, is_config);
}

/// An option's second value may say where to look instead.
bool names_cells(const Value& second) {
  const auto* text = second.get<std::string>();
  return !is_own(second) && (text == nullptr || !detail::via_names(*text));
}

}  // namespace

labyrinth::Cells cells_of(const Value& cells) {
  if (const auto* mask = cells.get<Mask>()) return *mask;
  return cells.as<std::string>();
}

LoadOptions load_options(const Arguments& arguments) {
  LoadOptions options{
      .format = arguments.text("format").value_or(""),
      .wall = arguments.text("wall"),
      .free = arguments.text("free"),
      .invert = arguments.has("invert"),
      .layers = arguments.texts("layer"),
      .unknown = arguments.text("unknown") == "free" ? Unknown::free : Unknown::wall,
      .max_cells = arguments.whole<std::int64_t>("max-cells"),
      .level = arguments.text("level").value_or(""),
      .weighted = arguments.has("weighted"),
      .inside = arguments.has("inside")};
  for (const auto& [option, value] : arguments.given()) {
    if (option->type == Type::place) {
      const auto* text = value.get<std::string>();
      options.keep_values =
          options.keep_values || (text != nullptr && detail::is_one_character(*text));
    } else if (option->name == "close" || option->name == "open") {
      options.edits.push_back(
          {option->name == "close" ? Edit::Action::close : Edit::Action::open, cells_of(value)});
    } else if (option->name == "cost") {
      const List& pair = value.as<List>();
      options.costs.push_back({cells_of(pair.item(0)), pair.item(1).number()});
    } else if (option->name == "arrows") {
      options.named.emplace_back("^>v<");
    } else if (option->type == Type::cells) {
      options.named.push_back(cells_of(option->arity() == 2 ? value.as<List>().item(0) : value));
      if (option->second == Type::cells && names_cells(value.as<List>().item(1)))
        options.named.push_back(cells_of(value.as<List>().item(1)));
    }
  }
  return options;
}

Map read_map(const std::filesystem::path& path, const Arguments& arguments,
             std::optional<std::string_view> content, bool keep_values) {
  LoadOptions options = load_options(arguments);
  options.keep_values = options.keep_values || keep_values;
  Map map =
      content ? detail::parse_marked(*content, path, options) : detail::load_marked(path, options);
  if (const auto config = arguments.path("config")) map.files.push_back(*config);
  return map;
}

std::optional<Map> amended_map(const Map& map, const Arguments& arguments, const Warn& warn) {
  bool changes = false;
  for (const auto& given : arguments.given()) {
    const std::string_view name = given.option->name;
    changes = changes || given.option->type == Type::cells || name == "weighted" ||
              name == "inside" || name == "arrows";
    if (!given.option->reader_only || was_read_with(map, arguments, given)) continue;
    warn(
        detail::compose("{} was ignored, since the map has been read already; give it when loading",
                        detail::mention(name)));
  }
  if (!changes) return std::nullopt;
  Map changed = detail::amended(map, load_options(arguments), detail::load_marked);
  for (std::size_t i = map.warnings.size(); i < changed.warnings.size(); ++i)
    warn(changed.warnings[i]);
  return changed;
}

}  // namespace labyrinth::query
