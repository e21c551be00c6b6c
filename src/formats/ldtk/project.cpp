#include "formats/ldtk/project.hpp"

#include <algorithm>

#include "error/mention.hpp"
#include "formats/files.hpp"
#include "formats/readers.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace ldtk {
namespace {

constexpr std::size_t max_levels = 1 << 16;
constexpr std::size_t max_name_bytes = 1 << 10;

std::string full_name(const Level& level) {
  return compose("{}/{}", level.world, level.json->text("identifier"));
}

Json read(const std::filesystem::path& path) try {
  Source source(path, Source::Accept::regular_file);
  source.decode_text();
  return Json::parse(source);
} catch (const Error& error) {
  const std::u8string name = path.filename().u8string();
  const std::int64_t line = error.location().line;
  throw Error(error.code(),
              compose("in {}{}: {}", in_quotes(std::string(name.begin(), name.end())),
                      line > 0 ? compose(", line {}", line) : "", Wording::marked_cause(error)));
}

}  // namespace

Project::Project(Source& source) : path_(source.path()), root_(Json::parse(source)) {
  const bool is_level = !root_["layerInstances"].is_null();
  if (is_level) {
    levels_.push_back({std::string(root_.text("identifier")), {}, &root_});
    borrow_definitions();
  } else {
    add_levels(root_);
    for (const Json& world : root_.list("worlds")) add_levels(world);
  }
  if (levels_.empty()) throw Error("this is not an LDtk project or level: it has no levels");

  std::map<std::string, int> uses;
  for (const Level& level : levels_) ++uses[level.name];
  for (std::size_t i = 0; i < levels_.size(); ++i) {
    Level& level = levels_[i];
    if (uses[level.name] > 1 && !level.world.empty()) level.name = full_name(level);
    levels_by_iid_.emplace(level.json->text("iid"), i);
  }
  for (const std::string_view kind : {"layers", "entities", "tilesets"}) {
    for (const Json& definition : (is_level ? parent_ : root_)["defs"].list(kind))
      definitions_.emplace(std::pair(kind, definition.integer("uid")), &definition);
  }
}

void Project::add_levels(const Json& world) {
  for (const Json& level : world.list("levels")) {
    const std::string_view name = level.text("identifier");
    if (levels_.size() == max_levels ||
        name.size() + world.text("identifier").size() > max_name_bytes) {
      throw Error(Error::Code::past_limit,
                  compose("the project is past the limit of {} levels, or of {} bytes a name",
                          max_levels, max_name_bytes));
    }
    levels_.push_back({std::string(name), world.text("identifier"), &level});
  }
}

/// LDtk keeps the levels of "Game.ldtk" in the folder "Game" beside it. They can do without it.
void Project::borrow_definitions() {
  if (path_.empty() || path_ == "-") return;
  std::filesystem::path project = full_path(path_).parent_path();
  project += ".ldtk";
  if (!is_plain_file(project)) return;
  parent_ = read(project);
  levels_.front().files = {project};
}

const Level& Project::find(const std::string& name) const {
  if (name.empty() && levels_.size() == 1) return levels_.front();
  std::vector<const Level*> found;
  for (const bool any_case : {false, true}) {
    const auto is_wanted = [&](std::string_view text) {
      return any_case ? lower_case(text) == lower_case(name) : text == name;
    };
    for (const Level& level : levels_) {
      if (name.empty() || is_wanted(level.json->text("identifier")) ||
          is_wanted(full_name(level)) || is_wanted(level.json->text("iid")))
        found.push_back(&level);
    }
    if (!found.empty()) break;
  }
  if (found.size() == 1) return *found.front();

  std::vector<std::string> names(found.empty() ? levels_.size() : found.size());
  for (std::size_t i = 0; i < names.size(); ++i)
    names[i] = found.empty() ? levels_[i].name : found[i]->name;
  const std::string cause = name.empty()    ? compose("the project has {} levels", levels_.size())
                            : found.empty() ? "no level is named " + in_quotes(name)
                                            : "several levels are named " + in_quotes(name);
  throw Error(compose("{}; choose with {} from {}", cause, mention("level"), list_names(names)));
}

Level Project::open(const std::string& name) const {
  Level level = find(name);
  const std::string_view file = level.json->text("externalRelPath");
  if ((*level.json)["layerInstances"].is_null() && !file.empty()) {
    level.files = {neighbour(path_, file)};
    level.external = std::make_shared<const Json>(read(level.files.front()));
    level.json = level.external.get();
  }
  return level;
}

std::string Project::name_of(std::string_view iid) const {
  const auto found = levels_by_iid_.find(iid);
  return found == levels_by_iid_.end() ? std::string(iid) : levels_[found->second].name;
}

const Json& Project::definition(std::string_view kind, int uid) const {
  static const Json none;
  const auto found = definitions_.find({kind, uid});
  return found == definitions_.end() ? none : *found->second;
}

}  // namespace ldtk

bool is_ldtk(std::string_view head) {
  const auto has_key = [&](std::string_view key) {
    const std::size_t at = head.find(compose("\"{}\"", key));
    return at != std::string_view::npos && trim(head.substr(at + key.size() + 2)).starts_with(':');
  };
  const bool is_json = trim(head).starts_with('{') || trim(head).starts_with('/');
  // In Tiled's JSON a user's names are keys only within "properties".
  return is_json && !has_key("tilewidth") && !has_key("properties") &&
         std::ranges::any_of(split("__header__ jsonVersion defs layerInstances pxWid", " "),
                             has_key);
}

}  // namespace labyrinth::detail
