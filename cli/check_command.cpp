// Prints the verdicts of `check` as they come: a table, or one JSON object a line.

#include <algorithm>

#include "check/check.hpp"
#include "console.hpp"
#include "progress.hpp"
#include "query/output/json.hpp"

namespace labyrinth::cli {
namespace {

/// Counts the characters of UTF-8 text.
std::size_t shown_width(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

class Table {
 public:
  void print_headings(const Checklist& checklist, const std::vector<MapFile>& maps) {
    std::vector<std::string> headings{"result", "map"};
    for (const Requirement& one : checklist.requirements()) headings.push_back(to_text(one.text));
    for (const std::string& heading : headings) widths_.push_back(shown_width(heading));
    for (const MapFile& map : maps)
      widths_[1] = std::max(widths_[1], shown_width(to_text(map.label())));
    print_row(headings);
  }

  void print_verdict(const Verdict& verdict) const {
    const char* result = verdict.passed() ? "ok" : "FAIL";
    std::vector<std::string> entries{verdict.error ? "ERROR" : result,
                                     to_text(verdict.map.label())};
    for (const auto& [value, holds] : verdict.findings) {
      entries.push_back(to_text(value) + (holds ? "" : " (fails)"));
    }
    print_row(entries);
  }

 private:
  void print_row(const std::vector<std::string>& entries) const {
    std::string line = entries.front();
    for (std::size_t i = 1; i < entries.size(); ++i) {
      const std::size_t used = std::min(shown_width(entries[i - 1]), widths_[i - 1]);
      line.append(widths_[i - 1] - used + 2, ' ') += entries[i];
    }
    print(line + '\n');
  }

  std::vector<std::size_t> widths_;
};

struct Totals {
  std::int64_t passed = 0;
  std::int64_t failed = 0;
  std::int64_t broken = 0;
  std::int64_t pictures = 0;

  void add(const Verdict& verdict) {
    ++(verdict.error ? broken : verdict.passed() ? passed : failed);
    pictures += std::ssize(verdict.picture_files);
  }

  [[nodiscard]] std::string line() const {
    return compose("{}: {} passed, {} failed{}{}.\n", counted(passed + failed + broken, "map"),
                   passed, failed, broken == 0 ? "" : compose(", {} could not be checked", broken),
                   pictures == 0 ? "" : compose("; {} drawn", counted(pictures, "picture")));
  }
};

}  // namespace

int run_check(const Arguments& arguments) {
  const Checklist checklist(arguments);
  const bool json = arguments.has("json");
  Table table;
  Totals totals;
  Progress progress;
  const auto begin = [&](const std::vector<MapFile>& maps) {
    if (!json) table.print_headings(checklist, maps);
  };
  const auto show = [&](std::size_t done, std::size_t maps) {
    progress.show(static_cast<double>(done) / static_cast<double>(maps),
                  compose("{} of {}", done, counted(static_cast<std::int64_t>(maps), "map")));
  };
  const auto report = [&](const Verdict& verdict) {
    progress.erase();
    totals.add(verdict);
    json ? write_json_line(report_fields(checklist, verdict), print) : table.print_verdict(verdict);
    if (verdict.error) print_error(verdict.naming_map(*verdict.error));
  };
  check(checklist, {begin, show, report, warn});
  if (!json) print(totals.line());
  return totals.broken > 0 ? exit_bad_input : totals.failed > 0 ? exit_none : exit_answered;
}

}  // namespace labyrinth::cli
