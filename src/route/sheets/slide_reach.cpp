#include "route/sheets/slide_reach.hpp"

#include "route/sheets/runs.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::size_t tiles_for_a_listed_run = 8;
constexpr std::size_t runs_listed_on_any_map = 16;

}  // namespace

SlideReach::SlideReach(const Grid& grid, const MoveOptions& options, Monitor& monitor)
    : runs_(monitor) {
  if (options.slides == 0) return;
  const std::size_t most_runs =
      TileLayout(grid.width(), grid.height()).size() / tiles_for_a_listed_run +
      runs_listed_on_any_map;
  for (const int axis : {0, 1}) {
    const Bitmap& lines = axis == 0 ? free_rows(grid) : free_columns(grid);
    const int unstopped = options.edge == Edge::cliff ? lines.width() - 1 : -1;
    for (int line = 0; line < lines.height(); ++line) {
      const auto note = [&](int first, int last) {
        if (last - first <= unlisted_ || last - first == unstopped) return;
        longest_ = std::max(longest_, last - first);
        runs_.push_back({axis, line, first, last});
        if (runs_.size() == most_runs) drop_shorter_half();
      };
      if (unlisted_ >= 62) {
        for_each_run<64>(lines, line, note);
      } else if (unlisted_ >= 14) {
        for_each_run<16>(lines, line, note);
      } else {
        for_each_run<shortest_bound + 2>(lines, line, note);
      }
      monitor.advance(lines.words());
    }
  }
}

void SlideReach::drop_shorter_half() {
  Run* const middle = runs_.begin() + runs_.size() / 2;
  std::ranges::nth_element(runs_, middle, std::greater{}, &Run::steps);
  unlisted_ = middle->steps();
  runs_.set_end(middle);
}

}  // namespace labyrinth::detail
