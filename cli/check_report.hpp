#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "checklist.hpp"
#include "map_files.hpp"

namespace labyrinth::cli {

/// Prints the verdicts of `check` as they come: a table, or one JSON object a line.
class CheckReport {
 public:
  CheckReport(const std::vector<Requirement>& requirements, const std::vector<MapFile>& maps,
              bool json);

  /// `pictures` are the files in which the map's failures were drawn.
  void add(const std::string& path, const Verdict& verdict,
           const std::vector<std::string>& pictures);
  /// Prints the totals, and returns the exit status.
  [[nodiscard]] int finish() const;

 private:
  void print_row(const std::vector<std::string>& entries) const;
  void print_table_row(const std::string& path, const Verdict& verdict) const;
  void print_json_line(const std::string& path, const Verdict& verdict,
                       const std::vector<std::string>& pictures) const;

  const std::vector<Requirement>& requirements_;
  bool json_;
  std::vector<std::size_t> widths_;
  std::int64_t passed_ = 0;
  std::int64_t failed_ = 0;
  std::int64_t broken_ = 0;
  std::int64_t pictures_ = 0;
};

}  // namespace labyrinth::cli
