#include "judge/problem.hpp"

#include <utility>

#include "error/mention.hpp"
#include "grid/bitmap.hpp"
#include "labyrinth/barrier.hpp"
#include "labyrinth/route.hpp"
#include "labyrinth/walls.hpp"
#include "text/words.hpp"

namespace labyrinth::judge {
namespace {

Answer number_answer(std::int64_t value) { return {std::to_string(value), value}; }

Answer solve_minotaur(const Case& one, const Control& control) {
  const BlockResult square = block(one.grid, one.start, one.goal, {.control = control});
  if (square.status == Status::already_separated) {
    return {"1 2 1", 1, "no walk joins the two corners"};
  }
  if (square.status != Status::found) return {"Impossible"};
  return {compose("{} {} {}", *square.side, square.at->x + 1, square.at->y + 1), *square.side};
}

Answer solve_wallpaper(const Case& one, const Control& control) {
  constexpr std::int64_t face_area = 3 * 3;
  WallsOptions options{.entrance = one.start, .control = control};
  options.entrance.add(one.goal);
  return number_answer(walls(one.grid, {}, options).faces * face_area);
}

Answer solve_banana(const Case& one, const Control& control) {
  Router router(one.grid,
                {.slides = banana_slides, .jump_energy = banana_energy, .control = control});
  const std::optional<double> seconds = router.cost(one.start, one.goal);
  if (!seconds) return {"-1", -1, "no moves lead from 'c' to 'p'"};
  return number_answer(static_cast<std::int64_t>(*seconds));
}

}  // namespace

Problem problem_named(std::string_view name) {
  for (const Rules& rules : all_rules) {
    if (rules.name == name) return rules.problem;
  }
  throw Error(Error::Code::bad_option,
              compose("there is no problem {}; choose minotaur, wallpaper or banana",
                      detail::in_quotes(name)));
}

void check_cells(std::int64_t width, std::int64_t height, std::int64_t max_cells) {
  detail::check_size(width, height);
  if (width * height <= max_cells) return;
  throw Error(Error::Code::past_limit,
              compose("the map is {} by {}, past the limit of {} cells ({})", width, height,
                      max_cells, detail::mention("max-cells")));
}

Error case_error(std::int64_t number, const std::string& cause, Location location,
                 Error::Code code) {
  return {code, compose("case {}: {}", number, cause), std::move(location)};
}

Error case_error(std::int64_t number, const Error& error, Location location) {
  return case_error(number, detail::Wording::marked_cause(error), std::move(location),
                    error.code());
}

Answer solve(Problem problem, const Case& one, const Control& control) {
  try {
    if (problem == Problem::minotaur) return solve_minotaur(one, control);
    if (problem == Problem::wallpaper) return solve_wallpaper(one, control);
    return solve_banana(one, control);
  } catch (const Error& error) {
    throw case_error(one.number, error, one.location);
  }
}

}  // namespace labyrinth::judge
