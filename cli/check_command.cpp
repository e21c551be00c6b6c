#include <algorithm>
#include <filesystem>
#include <map>

#include "check_report.hpp"
#include "checklist.hpp"
#include "commands.hpp"
#include "in_order.hpp"
#include "labyrinth/error.hpp"
#include "map_files.hpp"
#include "output_paths.hpp"
#include "platform/output_file.hpp"
#include "progress.hpp"
#include "runtime/monitor.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

namespace fs = std::filesystem;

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
    for (const MapFile& map : maps) inputs_.add(map.path);
  }

  /// Returns the paths that were written.
  std::vector<std::string> save(const std::string& map, const Verdict& verdict) {
    for (const fs::path& file : verdict.files_read) inputs_.add(file);
    std::vector<std::string> paths;
    for (const auto& [command, png] : verdict.pictures) {
      std::string name = concat(map == "-" ? "stdin" : fs::path(map).stem().string(), "-", command);
      if (const int uses = ++uses_[name]; uses > 1) name += "-" + std::to_string(uses);
      const fs::path path = folder_ / (name + ".png");
      inputs_.refuse(path);
      detail::OutputFile file(path);
      file.write(png);
      file.commit();
      paths.push_back(path.string());
    }
    return paths;
  }

 private:
  fs::path folder_;
  InputFiles inputs_;
  std::map<std::string, int> uses_;
};

/// Lets one --require take several expressions, and still be followed by maps.
bool is_requirement(std::string_view word) {
  std::error_code unknown;
  return word.find_first_of("=<>") != std::string_view::npos && !fs::exists(word, unknown);
}

int run(const Arguments& arguments) {
  const Checklist checklist(arguments);
  if (std::ranges::count(arguments.texts("MAP"), "-") > 1) {
    throw UsageError("standard input can be read only once");
  }
  const std::optional<std::string> pictures_path = arguments.text("--pictures");
  const std::vector<MapFile> maps =
      find_maps(arguments.texts("MAP"),
                {.any_extension = arguments.has("--format"), .skipped_folder = pictures_path});
  std::optional<PictureFolder> pictures;
  if (pictures_path) pictures.emplace(*pictures_path, maps);

  // Maps run side by side; threads that are left over go to their questions.
  const int threads = detail::resolve_threads(checklist.settings().control.threads);
  const int workers = static_cast<int>(std::min<std::size_t>(threads, maps.size()));
  InOrder<Verdict> verdicts(maps.size(), workers, [&](std::size_t i, const std::stop_token& stop) {
    if (maps[i].error) return Verdict{.error = maps[i].error};
    Control control = checklist.settings().control;
    control.threads = threads / workers;
    control.progress = [&stop](double) {
      if (stop.stop_requested()) throw Error("stopped");
    };
    return checklist.try_on(maps[i].path, control);
  });

  CheckReport report(checklist.requirements(), maps, arguments.has("--json"));
  Progress progress;
  for (std::size_t done = 0; done < maps.size();) {
    progress.show(static_cast<double>(done) / static_cast<double>(maps.size()),
                  concat(std::to_string(done), " of ", counted(std::ssize(maps), "map")));
    const std::optional<Verdict> verdict = verdicts.next(std::chrono::milliseconds(100));
    if (!verdict) continue;
    const std::string& path = maps[done++].path;
    progress.erase();
    report.add(path, *verdict,
               pictures ? pictures->save(path, *verdict) : std::vector<std::string>());
  }
  return report.finish();
}

}  // namespace

Command check_command() {
  return {
      .summary = "Test many maps against requirements",
      .description =
          "A requirement is COMMAND.KEY, then one of == != < <= > >=, then a value: a number, a "
          "word, a cell X,Y or null. KEY is a key of that command's --json, and a list counts as "
          "its length. Quote a requirement, or the shell takes its > or <.\n"
          "Each command gets those of the options below that it takes. A map that cannot be read "
          "is reported, and the rest still run.",
      .operands = {{.name = "MAP",
                    .help = "A map file, a folder to search, or - for standard input",
                    .required = true,
                    .repeats = true}},
      .groups = {{"Checking",
                  {{.name = "--require",
                    .value = "EXPR",
                    .help = "What must hold on every map",
                    .required = true,
                    .repeats = true,
                    .takes_also = is_requirement},
                   {"--json", "", "Print one JSON object for each map in place of the table"},
                   {"--pictures", "DIR", "Draw each failure in this folder"}}},
                 end_options(),
                 move_options(),
                 clearance_options(),
                 build_options(),
                 footprint_options(),
                 wall_options(),
                 load_options(),
                 limit_options()},
      .examples = {{"Reject short levels, and those with sealed rooms",
                    "check levels --require 'route.cost>=40' 'walls.sealed_cells==0'"},
                   {"Make sure that one jump does not reach the exit",
                    "check vault.tmx --jump-energy 1 --require route.status==unreachable"}},
      .exit_statuses =
          "0 all hold; 1 a requirement fails; 2 a map could not be checked, or bad usage.",
      .run = run,
  };
}

}  // namespace labyrinth::cli
