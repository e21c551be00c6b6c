#pragma once

// Reads a problem's cases one at a time. A clean row goes from bytes to bits in one SIMD pass;
// any other row is read cell by cell, which forgives its layout or names its fault.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "grid/bitmap.hpp"
#include "judge/input.hpp"
#include "judge/problem.hpp"

namespace labyrinth::judge {

struct Options {
  /// Holds the input to the statement's bounds, promises and exact layout.
  bool strict = false;
  std::int64_t max_cells = default_max_cells;
  /// The memory limit holds for each case.
  Control control{};
};

class CaseReader {
 public:
  /// Reports its way through the input to `options.control`, also while a pipe is silent.
  /// `on_read` is as for Input::on_read().
  CaseReader(Problem problem, Input& input, const Options& options,
             std::function<void()> on_read = {});
  CaseReader(const CaseReader&) = delete;
  CaseReader& operator=(const CaseReader&) = delete;
  ~CaseReader() { input_.on_read({}); }

  /// Empty after the last case. Throws Error, naming case, line and column.
  [[nodiscard]] std::optional<Case> next();

 private:
  // In case_header.cpp.
  [[nodiscard]] bool at_end();
  /// Empty for the closing "0 0".
  [[nodiscard]] std::optional<Size> read_header();
  [[nodiscard]] Size read_strict_header();
  [[nodiscard]] std::int64_t read_number(std::string_view what, std::size_t most_digits);
  [[nodiscard]] int read_strict_side(std::string_view what);
  [[nodiscard]] std::size_t digits_of_columns(std::int64_t rows);
  [[nodiscard]] Size checked_size(std::int64_t first, std::int64_t second) const;
  void expect(int byte);

  // In case_reader.cpp.
  void read_lines(detail::Bitmap& free);
  /// Returns how many rows it took, of those that are in hand.
  [[nodiscard]] int read_clean_lines(detail::Bitmap& free, int first);
  [[nodiscard]] bool read_clean_row(detail::Bitmap& free, int y);
  void read_row(detail::Bitmap& free, int y);
  void read_pasted(detail::Bitmap& free);
  void read_cell(detail::Bitmap& free, Cell cell);
  void read_mark(std::optional<Cell>& mark, Cell cell);
  [[noreturn]] void fail_cell(const detail::Bitmap& free, Cell cell);
  [[noreturn]] void fail_row_size(const detail::Bitmap& free, int y, std::int64_t cells,
                                  Location location) const;
  [[noreturn]] void fail_expecting(std::string_view what) const;
  [[noreturn]] void fail(const std::string& cause) const;

  const Rules& rules_;
  Input& input_;
  const Options& options_;
  detail::Monitor monitor_;
  std::int64_t number_ = 0;
  Location header_;
  std::optional<Cell> start_;
  std::optional<Cell> goal_;
};

}  // namespace labyrinth::judge
