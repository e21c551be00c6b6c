#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "check/map_files.hpp"
#include "check/requirement.hpp"
#include "query/question.hpp"

namespace labyrinth::query {

/// What became of one requirement on one map.
struct Finding {
  Value value;
  bool holds = false;
};

/// The answer behind a failed requirement, drawn.
struct FailurePicture {
  std::string_view command;
  std::string png;
};

/// Its error and warnings keep their marked mentions.
struct Verdict {
  MapFile map;
  /// Why the map could not be read, or a question not be asked of it. Then there is no finding.
  std::optional<std::string> error{};
  /// One for each requirement.
  std::vector<Finding> findings{};
  std::vector<std::string> warnings{};
  std::vector<FailurePicture> pictures{};
  /// Where those were saved.
  std::vector<std::string> picture_files{};
  std::vector<std::filesystem::path> files_read{};

  [[nodiscard]] bool passed() const;
  /// An error from reading a file names the file; this makes one from a question do so too.
  [[nodiscard]] std::string naming_map(const std::string& message) const;
};

/// The requirements of one `check`, and the way to try them on a map. Threads may share one.
class Checklist {
 public:
  /// Throws for a requirement that no map could be tested against.
  explicit Checklist(Arguments arguments);

  [[nodiscard]] const std::vector<Requirement>& requirements() const { return requirements_; }
  [[nodiscard]] const Arguments& arguments() const { return arguments_; }

  /// Warns of each option that was typed, and that no requirement's command takes.
  void warn_of_unused_options(const Warn& warn) const;

  /// Asks each question once, however many requirements name it.
  [[nodiscard]] Verdict try_on(const MapFile& file, const Control& control) const;

 private:
  void judge(const Answer& answer, Verdict& verdict) const;

  Arguments arguments_;
  std::vector<Requirement> requirements_;
  std::vector<const Question*> questions_;
};

}  // namespace labyrinth::query
