#include "check_report.hpp"

#include <algorithm>

#include "streams.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

/// Counts the characters of UTF-8 text.
std::size_t shown_width(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

/// An error from reading a file names the file; one from a question does not.
std::string naming(const std::string& path, const std::string& message) {
  return message.starts_with(path + ":") ? message : concat(path, ": ", message);
}

}  // namespace

CheckReport::CheckReport(const std::vector<Requirement>& requirements,
                         const std::vector<MapFile>& maps, bool json)
    : requirements_(requirements), json_(json) {
  if (json) return;
  std::vector<std::string> headings{"result", "map"};
  for (const Requirement& requirement : requirements) headings.push_back(to_text(requirement.text));
  for (const std::string& heading : headings) widths_.push_back(shown_width(heading));
  for (const MapFile& map : maps) widths_[1] = std::max(widths_[1], shown_width(to_text(map.path)));
  print_row(headings);
}

void CheckReport::add(const std::string& path, const Verdict& verdict,
                      const std::vector<std::string>& pictures) {
  ++(verdict.error ? broken_ : verdict.passed() ? passed_ : failed_);
  pictures_ += std::ssize(pictures);
  if (json_) {
    print_json_line(path, verdict, pictures);
  } else {
    print_table_row(path, verdict);
  }
  for (const std::string& warning : verdict.warnings) warn(naming(path, warning));
  if (verdict.error) print_error(naming(path, *verdict.error));
}

int CheckReport::finish() const {
  if (!json_) {
    print(concat(counted(passed_ + failed_ + broken_, "map"), ": ", to_text(passed_), " passed, ",
                 to_text(failed_), " failed",
                 broken_ == 0 ? "" : ", " + to_text(broken_) + " could not be checked",
                 pictures_ == 0 ? "" : "; " + counted(pictures_, "picture") + " drawn", ".\n"));
  }
  return broken_ > 0 ? exit_bad_input : failed_ > 0 ? exit_none : exit_answered;
}

void CheckReport::print_row(const std::vector<std::string>& entries) const {
  std::string line = entries.front();
  for (std::size_t i = 1; i < entries.size(); ++i) {
    const std::size_t used = std::min(shown_width(entries[i - 1]), widths_[i - 1]);
    line.append(widths_[i - 1] - used + 2, ' ') += entries[i];
  }
  print(line + '\n');
}

void CheckReport::print_table_row(const std::string& path, const Verdict& verdict) const {
  std::vector<std::string> entries{verdict.error      ? "ERROR"
                                   : verdict.passed() ? "ok"
                                                      : "FAIL",
                                   to_text(path)};
  for (const auto& [value, holds] : verdict.findings) {
    entries.push_back(to_text(value) + (holds ? "" : " (fails)"));
  }
  print_row(entries);
}

void CheckReport::print_json_line(const std::string& path, const Verdict& verdict,
                                  const std::vector<std::string>& pictures) const {
  if (verdict.error) {
    print_json({{"map", path}, {"ok", boolean(false)}, {"error", verdict.error}});
    return;
  }
  const auto write_finding = [&](Writer& out, const Finding& finding) {
    write_json(out, Fields{{"require", requirements_[&finding - verdict.findings.data()].text},
                           {"value", finding.value},
                           {"ok", boolean(finding.holds)}});
  };
  const auto write_path = [](Writer& out, const Value& file) { write_json(out, file); };
  print_json({{"map", path},
              {"ok", boolean(verdict.passed())},
              {"requirements", list_of(verdict.findings, write_finding)},
              {"pictures", list_of(pictures, write_path)}});
}

}  // namespace labyrinth::cli
