// A maze's walls come in a few large pieces, since each way through cuts them in two. The piece
// that encloses most is taken first. Another belongs with it if the two interlock, or if it leaves
// more of the hull's rim walled. A caption does the opposite: it pulls the rim off the outer wall.

#include "map/maze/outline.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <span>
#include <utility>

#include "grid/access.hpp"
#include "map/maze/pieces.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::size_t most_parts = 64;
// A piece is a speck, or large, when this many times its extent fall short of, or reach, the
// maze's.
constexpr int speck_ratio = 32;
constexpr int large_ratio = 3;

/// A piece that is large enough to be weighed.
struct Part {
  int index;
  Piece piece;
  Hull hull;

  [[nodiscard]] std::int64_t room() const { return hull.area() - piece.cells; }
};

/// The largest first.
std::vector<Part> parts_of(const Pieces& pieces) {
  const std::vector<Piece>& all = pieces.all();
  std::vector<int> order(all.size());
  std::iota(order.begin(), order.end(), 0);
  const std::size_t count = std::min(order.size(), most_parts);
  std::ranges::partial_sort(order, order.begin() + count, {},
                            [&](int index) { return std::pair(-all[index].extent(), index); });
  std::vector<Part> parts;
  for (const int index : std::span(order).first(count)) {
    const Piece& piece = all[index];
    if (piece.extent() * speck_ratio < all[order.front()].extent()) break;
    std::vector<Hull::Span> rows(piece.height());
    for (int i = 0; i < piece.height(); ++i) {
      const auto runs = pieces.row(piece.bounds.first.y + i);
      const auto mine = [index](const Pieces::Run& run) { return run.piece == index; };
      rows[i] = {std::ranges::find_if(runs, mine)->first,
                 std::find_if(runs.rbegin(), runs.rend(), mine)->last};
    }
    parts.push_back({index, piece, Hull(piece.bounds.first.y, std::move(rows))});
  }
  return parts;
}

/// Some parts, taken for a maze.
class Assembly {
 public:
  Assembly(const Grid& grid, const Part& first)
      : free_(&free_rows(grid)),
        hull_(first.hull),
        members_{first.index},
        runs_(first.piece.runs),
        extent_(first.piece.extent()),
        slack_(1 + static_cast<int>(
                       std::min<std::int64_t>(extent_ / 150, first.piece.cells / runs_ / 4))),
        walled_(walled_share(hull_)) {}

  /// True if the part is new, and belongs.
  bool offer(const Part& part) {
    if (members_.contains(part.index)) return false;
    const bool large = part.piece.extent() * large_ratio >= extent_;
    const std::int64_t overlap = part.hull.overlap(hull_);
    const bool interlocks = large ? overlap > 0 : 10 * overlap >= 9 * part.hull.area();
    Hull wider = hull_.joined(part.hull);
    const double walled = walled_share(wider);
    if (!interlocks && walled < walled_ + (large ? 0 : 0.01)) return false;
    hull_ = std::move(wider);
    walled_ = walled;
    members_.insert(part.index);
    runs_ += part.piece.runs;
    return true;
  }

  [[nodiscard]] const Hull& hull() const { return hull_; }
  [[nodiscard]] bool has(int piece) const { return members_.contains(piece); }
  /// The share of the rim that has a wall on it or just behind it.
  [[nodiscard]] double walled() const { return walled_; }
  /// Whether a row crosses more walls, on average, than those of a room or two.
  [[nodiscard]] bool is_intricate() const { return runs_ >= 3 * hull_.height(); }
  [[nodiscard]] bool is_open_at(Cell cell) const { return is_open(hull_, cell); }

 private:
  [[nodiscard]] bool is_open(const Hull& hull, Cell cell) const {
    if (!free_->test(cell.x, cell.y)) return false;
    const Cell step = hull.inward(cell);
    for (int depth = 1; depth <= slack_; ++depth) {
      cell = {cell.x + step.x, cell.y + step.y};
      if (!free_->inside(cell) || !free_->test(cell.x, cell.y)) return false;
    }
    return true;
  }

  [[nodiscard]] double walled_share(const Hull& hull) const {
    const std::vector<Cell> rim = hull.rim();
    const auto open = std::ranges::count_if(rim, [&](Cell cell) { return is_open(hull, cell); });
    return 1 - static_cast<double>(open) / static_cast<double>(rim.size());
  }

  const Bitmap* free_;
  Hull hull_;
  std::set<int> members_;
  int runs_;
  int extent_;
  /// How far a curved or ragged outer wall may fall behind the rim.
  int slack_;
  double walled_;
};

/// Empty when no part encloses anything.
std::optional<Assembly> assemble(const Grid& grid, std::span<const Part> parts) {
  const auto first = std::ranges::max_element(parts, {}, &Part::room);
  if (first == parts.end() || 10 * first->room() < first->hull.area()) return std::nullopt;
  Assembly maze(grid, *first);
  // A part that was refused may belong once a later one has joined.
  for (int round = 0; round < 3; ++round) {
    bool grew = false;
    for (const Part& part : parts) grew = maze.offer(part) || grew;
    if (!grew) break;
  }
  return maze;
}

/// As assemble(), but looks within a closed frame that holds a whole maze.
std::optional<Assembly> assemble_within_frame(const Grid& grid, std::span<const Part> parts) {
  const Assembly frame(grid, parts.front());
  if (frame.walled() == 1 && !frame.is_intricate()) {
    std::optional<Assembly> maze = assemble(grid, parts.subspan(1));
    if (maze && maze->walled() >= 0.8 && maze->is_intricate()) return maze;
  }
  return assemble(grid, parts);
}

/// The free cells of the rim between two of the maze's walls, less the slivers at either end, where
/// the rim only skims the outer wall.
Rect gap_among(const Assembly& maze, std::span<const Cell> cells) {
  const auto open = [&](Cell cell) { return maze.is_open_at(cell); };
  const auto first = std::ranges::find_if(cells, open);
  if (first != cells.end())
    cells = {first, std::find_if(cells.rbegin(), cells.rend(), open).base()};
  const auto [least, most] = std::ranges::minmax(cells);
  const bool level = std::ranges::all_of(cells, [y = least.y](Cell cell) { return cell.y == y; });
  if (level || least.x == most.x) return {least, most};
  return {cells[cells.size() / 2], cells[cells.size() / 2]};
}

/// A gap leads through the maze exactly when the walls on its two sides are different pieces. Dead
/// ends count only where no gap does.
std::vector<Rect> gaps_of(const Assembly& maze, const Pieces& pieces) {
  std::vector<Cell> rim = maze.hull().rim();
  const auto is_post = [&](Cell cell) { return maze.has(pieces.piece_at(cell).value_or(-1)); };
  std::ranges::rotate(rim, std::ranges::find_if(rim, is_post));
  rim.push_back(rim.front());
  std::vector<Rect> through;
  std::vector<Rect> dead_ends;
  std::vector<Cell> between;
  std::optional<int> before;
  for (const Cell cell : rim) {
    const std::optional<int> piece = pieces.piece_at(cell);
    if (!piece) between.push_back(cell);
    if (!piece || !maze.has(*piece)) continue;
    if (!between.empty() && piece != before) {
      through.push_back(gap_among(maze, between));
    } else if (std::ranges::any_of(between, [&](Cell free) { return maze.is_open_at(free); })) {
      dead_ends.push_back(gap_among(maze, between));
    }
    between.clear();
    before = piece;
  }
  std::vector<Rect> gaps = through.empty() ? dead_ends : through;
  std::ranges::sort(gaps, {}, [](Rect gap) { return std::pair(gap.first.y, gap.first.x); });
  return gaps;
}

}  // namespace

std::optional<Outline> find_outline(const Grid& grid) {
  if (std::max(grid.width(), grid.height()) > most_maze_side) return std::nullopt;
  const auto pieces = Pieces::find(free_rows(grid), Pieces::Of::others, most_maze_runs);
  if (!pieces || pieces->all().empty()) return std::nullopt;
  const std::vector<Part> parts = parts_of(*pieces);
  const std::optional<Assembly> maze = assemble_within_frame(grid, parts);
  if (maze && (maze->is_intricate() || maze->walled() >= 0.5)) {
    return Outline{maze->hull(),
                   maze->is_intricate() ? Outline::Likeness::maze : Outline::Likeness::enclosure,
                   gaps_of(*maze, *pieces)};
  }
  Outline scattered{parts.front().hull};
  for (const Part& part : parts) {
    if (8 * part.piece.extent() < parts.front().piece.extent()) break;
    scattered.hull = scattered.hull.joined(part.hull);
  }
  return scattered;
}

}  // namespace labyrinth::detail
