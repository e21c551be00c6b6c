#pragma once

// A question turns a Subject into an Answer. Its own command prints that answer, and `check`
// compares it with requirements.

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "labyrinth/picture.hpp"
#include "requirement.hpp"
#include "subject.hpp"
#include "value.hpp"

namespace labyrinth::cli {

/// It refers to its Subject, which must outlive it.
struct Answer {
  /// Anything but `found` exits with exit_none.
  Status status = Status::found;
  /// An end that the question does not take stays empty.
  End from{};
  End to{};
  Fields fields{};
  /// Those of `fields` that are cells or lengths, in metres.
  Fields metres{};
  /// Whole lines. The first also titles a picture.
  std::string summary{};
  std::function<void(Picture&)> draw{};
  std::function<void(Writer&)> write_csv{};
  /// The library's results, to which the lists and functions above refer.
  std::vector<std::shared_ptr<const void>> results{};

  template <class Result>
  const Result& keep(Result result) {
    const auto kept = std::make_shared<const Result>(std::move(result));
    results.push_back(kept);
    return *kept;
  }
};

struct Question {
  std::string_view name;
  /// The keys that a requirement may compare.
  std::vector<Key> keys;
  Answer (*ask)(const Subject& subject);
};

[[nodiscard]] Question route_question();
[[nodiscard]] Question distance_question();
[[nodiscard]] Question clearance_question();
[[nodiscard]] Question block_question();
[[nodiscard]] Question placements_question();
[[nodiscard]] Question cut_question();
[[nodiscard]] Question walls_question();
[[nodiscard]] Question show_question();

/// Adds to a question's command what they all share: MAP, and the output, load and limit options.
[[nodiscard]] Command with_map_options(Command command);

/// Loads a map and prints its warnings.
[[nodiscard]] Map load_and_warn(const std::string& path, const LoadOptions& options);

/// The whole of a question's command: load, ask, write the files, print.
[[nodiscard]] int run_question(const Arguments& arguments, Answer (*ask)(const Subject& subject));

/// The answer on its map, titled with the map's name.
[[nodiscard]] Picture picture_of(const Answer& answer, const Map& map, std::string_view path);

/// The summary for Status::already_separated.
inline constexpr std::string_view already_separated_summary =
    "Already separated: no walk joins the start to the goal, so there is nothing to block.\n";

}  // namespace labyrinth::cli
