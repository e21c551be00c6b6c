#include "route/diagonal/scanner.hpp"

namespace labyrinth::detail {
namespace {

/// A diagonal pauses after so many steps that bring it no nearer its aim.
constexpr int longest_stray = 16;

/// A line's own bytes, which have a byte of walls on either side.
int bytes_in_line(const Bitmap& lines) { return (lines.width() + 7) / 8; }

Word reversed(Word bits) {
  bits = __builtin_bswap64(bits);
  bits = (bits & 0x0F0F0F0F0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0F);
  bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
  return (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
}

}  // namespace

Scanner::Scanner(const Grid& grid, Monitor& monitor)
    : grid_(grid), lines_{&free_rows(grid), &free_columns(grid)} {
  // Windows read up to a word past either end.
  Spot next{0, 64};
  for (int view = 0; view < 4; ++view) {
    const Bitmap& lines = *lines_[view / 2];
    const std::int64_t bits = 8 * std::int64_t{bytes_in_line(lines)};
    const bool forwards = view % 2 == 0;
    const Spot along{0, forwards ? 1 : -1};
    const Spot aside{1, bits + 16};
    const Spot origin{next.line, next.bit + 8 + (forwards ? 0 : bits - 1)};
    views_[view] = view < 2 ? View{origin, along, aside} : View{origin, aside, along};
    next = {next.line + lines.height(), next.bit + aside.bit * lines.height()};
  }
  stops_ = monitor.buffer<std::uint8_t>(next.bit / 8 + 8, Touch::sparse);
  free_ = monitor.buffer<std::uint8_t>(stops_.size(), Touch::sparse);
  drawn_ = monitor.buffer<bool>(next.line, Touch::sparse);
  const int longest_diagonal = std::min({grid.width(), grid.height(), longest_scan});
  hits_ = monitor.buffer<Hit>(4 * (2 * longest_diagonal + 3));
}

void Scanner::draw_word(int view, int line, int word) {
  const Bitmap& lines = *lines_[view / 2];
  const bool forwards = view % 2 == 0;
  const auto just_past_wall = [&](const Word* side) {
    return *side & ~(forwards ? *side << 1 | side[-1] >> 63 : *side >> 1 | side[1] << 63);
  };
  const Word* const here = lines.row(line) + word;
  const Word stops =
      ~*here | just_past_wall(here - lines.stride()) | just_past_wall(here + lines.stride());
  const int bytes = std::min(8, bytes_in_line(lines) - 8 * word);
  const int first = 64 * word + (forwards ? 0 : 8 * bytes - 1);
  const std::int64_t byte =
      views_[view].spot_of(view < 2 ? Cell{first, line} : Cell{line, first}).bit / 8;
  const auto write = [&](std::uint8_t* to, Word bits) {
    if (!forwards) bits = reversed(bits) >> (64 - 8 * bytes);
    if (bytes == 8) {
      std::memcpy(to, &bits, 8);
    } else {
      for (int i = 0; i < bytes; ++i) to[i] = static_cast<std::uint8_t>(bits >> 8 * i);
    }
  };
  write(&stops_[byte], stops);
  write(&free_[byte], *here);
}

[[gnu::noinline]] void Scanner::draw_line(int view, std::int64_t line) {
  const Bitmap& lines = *lines_[view / 2];
  const int own_line = static_cast<int>(line - views_[view].origin.line);
  for (int word = 0; word < lines.words(); ++word) draw_word(view, own_line, word);
  for (const int outside : {-1, 8 * bytes_in_line(lines)}) {
    const Cell cell = view < 2 ? Cell{outside, own_line} : Cell{own_line, outside};
    stops_[views_[view].spot_of(cell).bit / 8] = 0xFF;
  }
  drawn_[line] = true;
}

void Scanner::mark_goals(const Place& goals, bool marked) {
  for_each_cell(grid_, goals, [&](Cell cell) {
    for (int view = 0; view < 4; ++view) {
      const Spot spot = views_[view].spot_of(cell);
      if (!drawn_[spot.line]) draw_line(view, spot.line);
      if (marked) {
        stops_[spot.bit / 8] |= 1 << spot.bit % 8;
      } else {
        draw_word(view, view < 2 ? cell.y : cell.x, (view < 2 ? cell.x : cell.y) / 64);
      }
    }
  });
}

inline int Scanner::steps_to_stop(int view, Spot spot) {
  if (!drawn_[spot.line]) [[unlikely]] {
    draw_line(view, spot.line);
  }
  for (int steps = 0; steps < longest_scan; steps += window_bits) {
    const Word stops = window_from(stops_.data(), spot.bit + steps);
    if (stops != 0) return steps + std::countr_zero(stops);
  }
  return longest_scan - 1;
}

int Scanner::approach(Cell cell, Heading heading) {
  const Spot spot = views_[view_of(heading)].spot_of(cell);
  if (!drawn_[spot.line]) draw_line(view_of(heading), spot.line);
  for (int steps = 1;; steps += window_bits) {
    const Word stops = window_to(stops_.data(), spot.bit - steps);
    if (stops == 0) continue;
    steps += std::countl_zero(stops);
    return is_free(spot.bit - steps) ? steps : steps - 1;
  }
}

inline bool Scanner::go_straight(Cell cell, Heading heading, Hit*& hits) {
  const int view = view_of(heading);
  const Spot spot = views_[view].spot_of(cell);
  const int steps = 1 + steps_to_stop(view, {spot.line, spot.bit + 1});
  const bool found = is_free(spot.bit + steps);
  *hits = {moved(cell, heading, steps), heading, steps * straight_cost};
  hits += found ? 1 : 0;
  return steps > 1 || found;
}

inline void Scanner::go_diagonally(Cell cell, Heading heading, const Rect& aim, Hit*& hits) {
  const auto [dx, dy] = heading;
  const int nearing = std::min(dx > 0 ? aim.last.x - cell.x : cell.x - aim.first.x,
                               dy > 0 ? aim.last.y - cell.y : cell.y - aim.first.y);
  const int pause = std::min(std::max(nearing, 0) + longest_stray, longest_scan);
  const int row_view = view_of({dx, 0});
  const int column_view = view_of({0, dy});
  Spot row = views_[row_view].spot_of(cell);
  Spot column = views_[column_view].spot_of(cell);
  const Spot row_step = views_[row_view].step(heading);
  const Spot column_step = views_[column_view].step(heading);
  int steps = 0;
  for (bool sides_free = true; sides_free;) {
    ++steps;
    cell = moved(cell, heading);
    row = {row.line + row_step.line, row.bit + row_step.bit};
    column = {column.line + column_step.line, column.bit + column_step.bit};
    const Cost cost = steps * diagonal_cost;
    const int across = steps_to_stop(row_view, row);
    const int down = steps_to_stop(column_view, column);
    if (across == 0 || down == 0 || steps == pause) {
      *hits = {cell, heading, cost};
      hits += is_free(row.bit) ? 1 : 0;
      steps -= is_free(row.bit) ? 0 : 1;
      break;
    }
    const int found_across = is_free(row.bit + across) ? 1 : 0;
    *hits = {{cell.x + dx * across, cell.y}, {dx, 0}, cost + across * straight_cost};
    hits += found_across;
    const int found_down = is_free(column.bit + down) ? 1 : 0;
    *hits = {{cell.x, cell.y + dy * down}, {0, dy}, cost + down * straight_cost};
    hits += found_down;
    sides_free = std::min(across + found_across, down + found_down) > 1;
  }
  diagonal_steps_ += steps;
}

std::span<const Hit> Scanner::scan_from(Cell cell, Heading arrival, const Rect& aim) {
  diagonal_steps_ = 0;
  Hit* hits = hits_.data();
  if (arrival == Heading{}) [[unlikely]] {
    for (const Heading heading : straight_headings) go_straight(cell, heading, hits);
    for (const Heading heading : std::span(all_headings).subspan(4)) {
      if (can_walk(*lines_[0], cell, heading)) go_diagonally(cell, heading, aim, hits);
    }
  } else if (arrival.diagonal()) {
    const bool across = go_straight(cell, {arrival.dx, 0}, hits);
    const bool down = go_straight(cell, {0, arrival.dy}, hits);
    if (across && down) go_diagonally(cell, arrival, aim, hits);
  } else {
    const bool ahead = go_straight(cell, arrival, hits);
    const auto opens = [&](Heading side) {
      const Cell beside = moved(cell, side);
      const Cell behind = moved(beside, arrival, -1);
      return lines_[0]->test(beside.x, beside.y) > lines_[0]->test(behind.x, behind.y) ? 1U : 0U;
    };
    const Heading left{arrival.dy, arrival.dx};
    for_each_bit(opens(left) | opens(left.reversed()) << 1, [&](int right) {
      const Heading side{left.dx * (1 - 2 * right), left.dy * (1 - 2 * right)};
      go_straight(cell, side, hits);
      if (ahead) go_diagonally(cell, {arrival.dx + side.dx, arrival.dy + side.dy}, aim, hits);
    });
  }
  return {hits_.data(), hits};
}

}  // namespace labyrinth::detail
