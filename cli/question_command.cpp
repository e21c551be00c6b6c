// The whole of a question's command: load, ask, write the files, print.

#include <algorithm>

#include "console.hpp"
#include "platform/output_file.hpp"
#include "platform/paths.hpp"
#include "platform/protected_files.hpp"
#include "progress.hpp"
#include "query/output/json.hpp"
#include "query/question.hpp"
#include "text/extension.hpp"

namespace labyrinth::cli {
namespace {

/// The files that the command is asked to write. Throws Error if two outputs would collide.
std::vector<std::string> output_files(const Question& question, const Arguments& arguments) {
  const auto picture = arguments.text("picture");
  if (picture && !has_extension(path_of(*picture), {".png", ".svg"})) {
    throw usage_error(
        compose("--picture must name a .png or .svg file, not {}", in_quotes(*picture)));
  }
  std::vector<std::string_view> options{"picture", "json"};
  for (const Export& file : question.exports) options.push_back(file.option);
  std::vector<std::pair<std::string_view, std::string>> taken;
  std::vector<std::string> files;
  for (const std::string_view option : options) {
    if (!arguments.has(option)) continue;
    const std::string path = arguments.text(option).value_or("-");
    for (const auto& [other, its_path] : taken) {
      if (its_path != path) continue;
      throw usage_error(path == "-"
                            ? compose("--{} - and --{} cannot share standard output", option, other)
                            : compose("--{} and --{} name the same file", option, other));
    }
    taken.emplace_back(option, path);
    if (path != "-") files.push_back(path);
  }
  return files;
}

void protect_inputs(const std::vector<std::string>& outputs, const std::string& path,
                    const Map& map) {
  if (outputs.empty()) return;
  ProtectedFiles inputs;
  inputs.add(path_of(path));
  for (const std::filesystem::path& file : map.files) inputs.add(file);
  for (const std::string& output : outputs) inputs.refuse(path_of(output));
}

Answer ask_with_progress(const Question& question, const Map& map, const Arguments& arguments) {
  Progress progress;
  const auto show = [&](double share) { progress.show(share); };
  const auto erase_and_warn = [&](const std::string& warning) {
    progress.erase();
    warn(warning);
  };
  return ask(question, {map, arguments, control_of(arguments, show), erase_and_warn});
}

void write(const Export& file, const Answer& answer, const Writer::Sink& sink) {
  Writer out(sink);
  file.write(answer, out);
  out.flush();
}

/// Returns whether one of them took standard output.
bool write_exports(const Answer& answer) {
  const Export* printed = nullptr;
  for (const Export& file : answer.question.exports) {
    const std::optional<std::string> path = answer.subject.arguments.text(file.option);
    if (path == "-") printed = &file;
    if (!path || path == "-") continue;
    OutputFile output(path_of(*path));
    write(file, answer, [&](std::string_view text) { output.write(text); });
    output.commit();
  }
  if (printed != nullptr) write(*printed, answer, print);
  return printed != nullptr;
}

void print_summary(const Answer& answer, const std::string& path) {
  const Subject& subject = answer.subject;
  std::vector<std::string> ends;
  if (subject.start.source) ends.push_back(compose("Start: {}.", to_text(*subject.start.source)));
  if (subject.goal.source) ends.push_back(compose("Goal: {}.", to_text(*subject.goal.source)));
  std::string text = answer.summary() + join(ends, " ") + (ends.empty() ? "" : "\n");
  if (answer.question.drawn_under_summary && !subject.arguments.has("no-drawing")) {
    const auto lines = static_cast<int>(std::ranges::count(text, '\n'));
    text += "\n" + answer.picture_for(path).terminal(drawing_room(lines + 1));
  }
  print(text);
}

}  // namespace

int run_question(const Question& question, const Arguments& arguments) {
  const std::vector<std::string> outputs = output_files(question, arguments);
  const std::string path = *arguments.text("MAP");
  const Map map = read_map(path_of(path), arguments);
  for (const std::string& warning : map.warnings) warn(warning);
  protect_inputs(outputs, path, map);
  const Answer answer = ask_with_progress(question, map, arguments);

  // Files come first, so that a failure to write one leaves no answer on standard output.
  if (const auto file = arguments.path("picture")) answer.picture_for(path).save(*file);
  if (!write_exports(answer)) {
    arguments.has("json") ? write_json_line(answer.fields(), print) : print_summary(answer, path);
  }
  return answer.is_none() ? exit_none : exit_answered;
}

}  // namespace labyrinth::cli
