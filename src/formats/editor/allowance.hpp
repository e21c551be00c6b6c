#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "labyrinth/error.hpp"
#include "text/compose.hpp"

namespace labyrinth::detail::editor {

/// A limit on something that a small file can ask for a great deal of.
class Allowance {
 public:
  /// The refusal reads "`subject` past the limit of `limit` `unit`".
  Allowance(const char* subject, std::int64_t limit, std::string unit)
      : subject_(subject), limit_(limit), left_(limit), unit_(std::move(unit)) {}

  template <class Count>
  void spend(Count count) {
    if (std::cmp_greater(count, left_)) {
      throw Error(Error::Code::past_limit,
                  compose("{} past the limit of {} {}", subject_, limit_, unit_));
    }
    left_ -= static_cast<std::int64_t>(count);
  }

 private:
  const char* subject_;
  std::int64_t limit_;
  std::int64_t left_;
  std::string unit_;
};

/// What reading one map may take. docs/formats.md states these.
struct Allowances {
  Allowance layers{"the map is", 1 << 16, "layers"};
  Allowance tiles{"the map is", 1 << 20, "different tiles"};
  Allowance objects{"the map is", 1 << 22, "objects"};
  Allowance vertices{"the objects are", 1 << 24, "vertices"};
  Allowance painting{"the shapes together are", 1 << 29, "cells"};
  Allowance text{"names and properties, with those inherited, are", 1 << 28, "bytes"};
};

}  // namespace labyrinth::detail::editor
