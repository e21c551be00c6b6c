#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "question.hpp"
#include "requirement.hpp"

namespace labyrinth::cli {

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

struct Verdict {
  /// Why the map could not be read, or a question not be asked of it. Then there is no finding.
  std::optional<std::string> error{};
  /// One for each requirement.
  std::vector<Finding> findings{};
  std::vector<std::string> warnings{};
  std::vector<FailurePicture> pictures{};
  std::vector<std::filesystem::path> files_read{};

  [[nodiscard]] bool passed() const;
};

/// The requirements of one `check`, and the way to try them on a map. Threads may share one.
class Checklist {
 public:
  /// Throws for a requirement that no map could be tested against.
  explicit Checklist(const Arguments& arguments);

  [[nodiscard]] const std::vector<Requirement>& requirements() const { return requirements_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }

  /// Asks each question once, however many requirements name it.
  [[nodiscard]] Verdict try_on(const std::string& path, const Control& control) const;

 private:
  void ask(const Question& question, const Subject& subject, const std::string& path,
           Verdict& verdict) const;

  Settings settings_;
  bool draw_failures_;
  std::vector<Requirement> requirements_;
  std::vector<Question> questions_;
};

}  // namespace labyrinth::cli
