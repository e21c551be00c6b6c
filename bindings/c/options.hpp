#pragma once

#include <exception>
#include <memory>
#include <string>
#include <vector>

#include "boundary.hpp"
#include "formats/files.hpp"
#include "query/subject.hpp"

namespace labyrinth::c {

template <class Function>
struct Callback {
  Function call = nullptr;
  void* context = nullptr;
};

/// How to speak to the caller.
struct Caller {
  lab_spelling spelling = LAB_SPELL_DASHED;
  Callback<lab_warning_callback> on_warning;
  Callback<lab_progress_callback> on_progress;
  Callback<lab_file_callback> on_file;

  void warn(const std::string& marked) const;
  // Each of these holds its own copy of the callback.
  [[nodiscard]] query::Warn warner() const;
  [[nodiscard]] Control control(const query::Arguments& arguments) const;
  /// Null when files come from the disk.
  [[nodiscard]] std::shared_ptr<detail::SuppliedFiles> files() const;
};

/// Here and below, `options` may be null.
[[nodiscard]] const Caller& caller_of(const lab_options* options) noexcept;

/// The options, over any file that they name, as `usage` takes them. `operands` come first.
[[nodiscard]] query::Arguments arguments_of(const lab_options* options, const query::Usage& usage,
                                            query::Arguments operands = {});

/// Whether a binding takes this option. The others concern the program's own output.
[[nodiscard]] bool is_offered(const query::Option& option);

}  // namespace labyrinth::c

struct lab_options {
  /// In order, and not yet checked, since that takes the question.
  labyrinth::query::Fields given;
  labyrinth::c::Caller caller;
  /// The first failure to add one.
  std::exception_ptr failure;
};
