#include "question.hpp"

#include <algorithm>
#include <filesystem>

#include "output_paths.hpp"
#include "platform/output_file.hpp"
#include "progress.hpp"
#include "streams.hpp"
#include "terminal.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

void check_output_options(const Arguments& arguments) {
  const auto picture = arguments.text("--picture");
  const auto csv = arguments.text("--csv");
  if (picture && !has_extension(*picture, {".png", ".svg"})) {
    throw UsageError("--picture must name a .png or .svg file, not '" + *picture + "'");
  }
  if (csv == "-" && arguments.has("--json")) {
    throw UsageError("--csv - and --json cannot share standard output");
  }
  if (csv && csv == picture) throw UsageError("--csv and --picture name the same file");
}

void protect_inputs(const Arguments& arguments, const Map& map) {
  if (!arguments.has("--picture") && !arguments.has("--csv")) return;
  InputFiles inputs;
  inputs.add(*arguments.text("MAP"));
  for (const std::filesystem::path& file : map.files) inputs.add(file);
  for (const std::string_view option : {"--picture", "--csv"}) {
    if (const auto path = arguments.text(option); path && path != "-") inputs.refuse(*path);
  }
}

void write_csv(const Answer& answer, const Writer::Sink& sink) {
  Writer out(sink);
  answer.write_csv(out);
  out.flush();
}

Fields json_fields(const Answer& answer, const Map& map) {
  Fields fields = answer.fields;
  if (!answer.from.place.empty()) fields.push_back({"from_source", answer.from.source});
  if (!answer.to.place.empty()) fields.push_back({"to_source", answer.to.source});
  if (!answer.metres.empty()) {
    fields.push_back({"metres", map.frame ? object_of(answer.metres) : Value()});
  }
  return fields;
}

std::string default_ends_line(const Answer& answer) {
  std::vector<std::string> parts;
  if (answer.from.source) parts.push_back("Start: " + to_text(answer.from.source) + ".");
  if (answer.to.source) parts.push_back("Goal: " + to_text(answer.to.source) + ".");
  return parts.empty() ? "" : join(parts, " ") + "\n";
}

Answer ask_with_progress(Subject& subject, Answer (*ask)(const Subject& subject)) {
  Progress progress;
  subject.control.progress = [&](double share) { progress.show(share); };
  Answer answer = ask(subject);
  subject.control.progress = nullptr;
  return answer;
}

}  // namespace

Command with_map_options(Command command) {
  command.operands = {
      {.name = "MAP", .help = "A map file, or - for standard input", .required = true}};
  command.groups.push_back({"Output",
                            {{"--json", "", "Print one JSON object in place of the summary"},
                             {"--picture", "FILE", "Draw the answer in a .png or .svg file"},
                             {"--no-drawing", "", "Print the summary without the map"}}});
  command.groups.push_back(load_options());
  command.groups.push_back(limit_options());
  return command;
}

Map load_and_warn(const std::string& path, const LoadOptions& options) {
  Map map = load(path, options);
  for (const std::string& warning : map.warnings) warn(warning);
  return map;
}

int run_question(const Arguments& arguments, Answer (*ask)(const Subject& subject)) {
  const Settings settings(arguments);
  check_output_options(arguments);
  const std::string path = *arguments.text("MAP");
  const Map map = load_and_warn(path, settings.load);
  protect_inputs(arguments, map);

  Subject subject{map, settings, settings.control};
  const Answer answer = ask_with_progress(subject, ask);

  // Files come first, so that a failure to write one leaves no answer on standard output.
  if (const auto file = arguments.text("--picture")) picture_of(answer, map, path).save(*file);
  const auto csv = arguments.text("--csv");
  if (csv && csv != "-") {
    detail::OutputFile file(*csv);
    write_csv(answer, [&](std::string_view text) { file.write(text); });
    file.commit();
  }
  if (csv == "-") {
    write_csv(answer, print);
  } else if (arguments.has("--json")) {
    print_json(json_fields(answer, map));
  } else {
    std::string text = answer.summary + default_ends_line(answer);
    if (!arguments.has("--no-drawing")) {
      const auto lines = static_cast<int>(std::ranges::count(text, '\n'));
      text += "\n" + picture_of(answer, map, path).terminal(drawing_room(lines + 1));
    }
    print(text);
  }
  return answer.status == Status::found ? exit_answered : exit_none;
}

Picture picture_of(const Answer& answer, const Map& map, std::string_view path) {
  const std::string name =
      path == "-" ? "" : std::filesystem::path(path).filename().string() + ": ";
  Picture picture(map.grid);
  picture.title(name + answer.summary.substr(0, answer.summary.find('\n')));
  picture.ends(answer.from.place, answer.to.place);
  answer.draw(picture);
  return picture;
}

}  // namespace labyrinth::cli
