#include "check/check.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "check/in_order.hpp"
#include "error/mention.hpp"
#include "platform/output_file.hpp"
#include "platform/paths.hpp"
#include "platform/protected_files.hpp"
#include "platform/threads.hpp"
#include "query/codec.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::query {
namespace {

namespace fs = std::filesystem;
using detail::compose;

std::string stem_of(const MapFile& map) {
  std::string level = map.level;
  std::ranges::replace_if(
      level, [](char c) { return !detail::is_letter(c) && !detail::is_digit(c); }, '_');
  return (map.path == "-" ? "stdin" : detail::path_of(map.path).stem().string()) +
         (level.empty() ? "" : "-" + level);
}

/// The folder of --pictures. A picture is named MAP-COMMAND.png, with a number added where two
/// maps share a name.
class PictureFolder {
 public:
  PictureFolder(fs::path folder, const std::vector<MapFile>& maps) : folder_(std::move(folder)) {
    std::error_code fault;
    fs::create_directories(folder_, fault);
    if (fault) {
      throw Error("cannot make this folder: " + fault.message(), {.file = folder_.string()},
                  Error::Kind::io);
    }
    for (const MapFile& map : maps) inputs_.add(detail::path_of(map.path));
  }

  /// Returns the paths that were written.
  std::vector<std::string> save(const Verdict& verdict) {
    for (const fs::path& file : verdict.files_read) inputs_.add(file);
    std::vector<std::string> paths;
    for (const auto& [command, png] : verdict.pictures) {
      std::string name = compose("{}-{}", stem_of(verdict.map), command);
      if (const int uses = ++uses_[name]; uses > 1) name += "-" + std::to_string(uses);
      const fs::path path = folder_ / detail::path_of(name + ".png");
      inputs_.refuse(path);
      detail::OutputFile file(path);
      file.write(png);
      file.commit();
      paths.push_back(path.generic_string());
    }
    return paths;
  }

 private:
  fs::path folder_;
  detail::ProtectedFiles inputs_;
  std::map<std::string, int> uses_;
};

/// Its own options, then all that the questions take, in the table's order.
std::vector<std::string_view> checkable_groups() {
  std::vector<std::string_view> ids{"checking"};
  for (const OptionGroup& group : option_groups()) {
    const auto takes_it = [&](const QuestionEntry& entry) {
      return std::ranges::count(entry.define().usage.groups, group.id) != 0;
    };
    if (group.checkable && std::ranges::any_of(questions(), takes_it)) ids.push_back(group.id);
  }
  return ids;
}

}  // namespace

const Usage& check_usage() {
  static const Usage usage{
      .name = "check",
      .summary = "Test many maps against requirements",
      .description =
          "A requirement is COMMAND.KEY, then one of == != < <= > >=, then a value: a number, a "
          "word, a cell X,Y or null. KEY is a key of that command's --json, and a list counts as "
          "its length. Quote a requirement, or the shell takes its > or <.\n"
          "Each command gets those of the options below that it takes. A map that cannot be read "
          "is reported, and the rest still run. Each level of an LDtk project is a map.",
      .operands = {{.name = "MAP",
                    .type = Type::path,
                    .help = "A map file, a folder to search, or - for standard input",
                    .repeats = true}},
      .groups = checkable_groups(),
      .required = {"MAP", "require"},
      .examples = {{"Reject short levels, and those with sealed rooms",
                    "check levels --require 'route.cost>=40' 'walls.sealed_cells==0'"},
                   {"Make sure that one jump does not reach the exit",
                    "check vault.tmx --jump-energy 1 --require route.status==unreachable"}},
      .exit_statuses =
          "0 all hold; 1 a requirement fails; 2 a map could not be checked, or bad usage.",
  };
  return usage;
}

void check(const Checklist& checklist, const CheckListener& listener) {
  const Arguments& arguments = checklist.arguments();
  if (std::ranges::count(arguments.texts("MAP"), "-") > 1) {
    throw usage_error("standard input can be read only once");
  }
  checklist.warn_of_unused_options(listener.warn);
  const std::optional<fs::path> pictures_path = arguments.path("pictures");
  const std::vector<MapFile> maps = find_maps(arguments.texts("MAP"),
                                              {.any_extension = arguments.has("format"),
                                               .skipped_folder = pictures_path,
                                               .reading = load_options(arguments)},
                                              listener.warn);
  std::optional<PictureFolder> pictures;
  if (pictures_path) pictures.emplace(*pictures_path, maps);

  // Maps run side by side; threads that are left over go to their questions.
  const int threads = detail::resolve_threads(arguments.whole("threads"));
  const int workers = static_cast<int>(std::min<std::size_t>(threads, maps.size()));
  InOrder<Verdict> verdicts(maps.size(), workers, [&](std::size_t i, const std::stop_token& stop) {
    if (maps[i].error) return Verdict{.map = maps[i], .error = maps[i].error};
    Control control = control_of(arguments, [&stop](double) {
      if (stop.stop_requested()) throw Error("stopped");
    });
    control.threads = threads / workers;
    return checklist.try_on(maps[i], control);
  });

  if (listener.begin) listener.begin(maps);
  for (std::size_t done = 0; done < maps.size();) {
    listener.progress(done, maps.size());
    std::optional<Verdict> verdict = verdicts.next(std::chrono::milliseconds(100));
    if (!verdict) continue;
    ++done;
    if (pictures) verdict->picture_files = pictures->save(*verdict);
    listener.report(*verdict);
    for (const std::string& warning : verdict->warnings)
      listener.warn(verdict->naming_map(warning));
  }
}

Fields report_fields(const Checklist& checklist, const Verdict& verdict) {
  Fields fields{{"map", verdict.map.path}};
  if (!verdict.map.level.empty()) fields.push_back({"level", verdict.map.level});
  fields.push_back({"ok", verdict.passed()});
  if (verdict.error) {
    fields.push_back({"error", detail::spelled(*verdict.error)});
    return fields;
  }
  const auto finding = [&](std::size_t i) {
    return Fields{{"require", checklist.requirements()[i].text},
                  {"value", verdict.findings[i].value},
                  {"ok", verdict.findings[i].holds}};
  };
  fields.push_back({"requirements", List{verdict.findings.size(), finding}});
  fields.push_back({"pictures", to_value(verdict.picture_files)});
  return fields;
}

}  // namespace labyrinth::query
