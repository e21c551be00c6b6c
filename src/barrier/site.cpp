#include "barrier/site.hpp"

#include <algorithm>

#include "grid/flood.hpp"
#include "grid/places.hpp"

namespace labyrinth::detail {
namespace {

void remove_all(Bitmap& cells, const Bitmap& unwanted) {
  for (int y = 0; y < cells.height(); ++y) {
    for (int word = 0; word < cells.words(); ++word) cells.row(y)[word] &= ~unwanted.row(y)[word];
  }
}

void remove_place(Bitmap& cells, const Grid& grid, const Place& place) {
  for_each_word(grid, place, [&](int y, int word, Word bits) { cells.row(y)[word] &= ~bits; });
}

void remove_end(Bitmap& cells, const Grid& grid, const Place& end, int margin, Monitor& monitor) {
  if (margin == 0) {
    remove_place(cells, grid, end);
  } else {
    remove_all(cells, with_margin(grid, end, margin, monitor));
  }
}

void keep_one_for_each_piece(Vector<Cell>& samples, const Bitmap& cells, Monitor& monitor) {
  const Tiles tiles(cells, monitor);
  Flood flood(tiles, monitor, Connectivity::four, Touch::sparse);
  std::erase_if(samples, [&](Cell cell) {
    if (flood.reached().test(cell)) return true;
    flood.seed(cell);
    flood.run();
    return false;
  });
}

}  // namespace

bool is_one_cell(const Place& place) noexcept {
  return Access::cells(place).size() == 1 && Access::rects(place).empty() &&
         Access::masks(place).empty();
}

void check_site(const Grid& grid, std::span<const Place> starts, const Place& to,
                const BuildOptions& options) {
  if (starts.empty()) throw Error("there must be at least one start");
  for (const Place& start : starts) check_end(grid, start, "start");
  check_end(grid, to, "goal");
  check_place(grid, options.no_build, "no-build area");
  check_margin(options.margin);
}

Bitmap buildable_cells(const Grid& grid, std::span<const Place> starts, const Place& to,
                       const BuildOptions& options, Monitor& monitor) {
  Bitmap cells = free_rows(grid).copy(monitor);
  Place ends = to;
  for (const Place& start : starts) ends.add(start);
  remove_end(cells, grid, ends, options.margin, monitor);
  remove_place(cells, grid, options.no_build);
  return cells;
}

Vector<Cell> piece_samples(const Grid& grid, const Place& end, Monitor& monitor) {
  if (is_one_cell(end)) return {1, Access::cells(end).front(), monitor};
  const Bitmap cells = with_margin(grid, end, 0, monitor);
  Vector<Cell> samples(monitor);
  for (int y = 0; y < cells.height(); ++y) {
    const Word* row = cells.row(y);
    for (int word = 0; word < cells.words(); ++word) {
      // A piece's first cell in reading order has no neighbour to its west or north.
      const Word followers = row[word] << 1 | row[word - 1] >> 63 | cells.row(y - 1)[word];
      for_each_bit(row[word] & ~followers,
                   [&](int bit) { samples.push_back({64 * word + bit, y}); });
    }
    monitor.advance(cells.words());
  }
  if (samples.size() > 1) keep_one_for_each_piece(samples, cells, monitor);
  return samples;
}

std::optional<Meeting> find_meeting(const Grid& grid, Vector<Cell> from, Vector<Cell> to,
                                    Monitor& monitor) {
  Flood flood(free_tiles(grid), monitor);
  const auto is_unreached = [&](Cell cell) { return !flood.reached().test(cell); };
  for (const Cell cell : from) flood.seed(cell);
  flood.run();
  std::erase_if(to, is_unreached);
  if (to.empty()) return std::nullopt;

  bool is_only = true;
  if (from.size() > 1) {
    flood.clear();
    flood.seed(to.front());
    flood.run();
    std::erase_if(from, is_unreached);
    is_only = std::erase_if(to, is_unreached) == 0;
  }
  return Meeting{flood.reached().to_rows(monitor), std::move(from), std::move(to), is_only};
}

}  // namespace labyrinth::detail
