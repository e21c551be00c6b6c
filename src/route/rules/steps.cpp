#include "route/rules/steps.hpp"

#include "route/rules/masks.hpp"

namespace labyrinth::detail::game {
namespace {

constexpr Way east = 0;
constexpr Way west = 1;
constexpr Way south = 2;
constexpr Way north = 3;
static_assert(stepped({}, east).x == 1 && stepped({}, west).x == -1 && stepped({}, south).y == 1 &&
              stepped({}, north).y == -1);

bool has_side(const Sides& sides, Way way) {
  return std::array{sides.east, sides.west, sides.south, sides.north}[way];
}

/// Replaces each word of `cells` by change(word, y, its index in the row).
template <class Change>
void rewrite(Bitmap& cells, Change&& change) {
  const int words = cells.words();
  for (int y = 0; y < cells.height(); ++y) {
    Word* row = cells.row(y);
    for (int i = 0; i < words; ++i) row[i] = change(row[i], y, i);
  }
}

void remove(Bitmap& cells, const Bitmap& others) {
  rewrite(cells, [&](Word word, int y, int i) { return word & ~others.row(y)[i]; });
}

void remove(Bitmap& cells, const Mask& mask) {
  if (mask.width() != 0) remove(cells, Access::bits(mask));
}

/// Keeps the cells from which a step leads into `targets`.
void keep_before(Bitmap& cells, const Bitmap& targets, Way way) {
  rewrite(cells, [&](Word word, int y, int i) {
    const Word* here = targets.row(y) + i;
    if (way == east) return word & (here[0] >> 1 | here[1] << 63);
    if (way == west) return word & (here[0] << 1 | here[-1] >> 63);
    return word & targets.row(way == south ? y + 1 : y - 1)[i];
  });
}

/// The free cells that neither `limits` nor a fence of their own close on one side.
Bitmap open_on(Way side, const Grid& grid, const std::vector<OneWay>& limits, const Fences& fences,
               const Monitor& monitor) {
  Bitmap cells = free_rows(grid).copy(monitor);
  for (const OneWay& limit : limits) {
    if (!has_side(limit.sides, side)) remove(cells, limit.cells);
  }
  if (side == east) remove(cells, fences.east);
  if (side == south) remove(cells, fences.south);
  return cells;
}

Bitmap in_lines(Bitmap rows, Way way, const Monitor& monitor) {
  return way == east || way == west ? std::move(rows) : rows.transposed(monitor);
}

bool overlap(const Bitmap& a, const Bitmap& b) {
  for (int y = 0; y < a.height(); ++y) {
    for (int i = 0; i < a.words(); ++i) {
      if ((a.row(y)[i] & b.row(y)[i]) != 0) return true;
    }
  }
  return false;
}

std::optional<Bitmap> gate_cells(const Grid& grid, const Rules& rules, const Monitor& monitor) {
  if (rules.doors.empty() && rules.locks.empty() && rules.lock_keys.empty()) return std::nullopt;
  Bitmap gates(grid.width(), grid.height(), monitor);
  for (const Door& door : rules.doors) add_cells(gates, grid, door.cells);
  for (const Mask& lock : rules.locks) add_cells(gates, grid, lock);
  return gates;
}

}  // namespace

Steps::Steps(const Grid& grid, const Rules& rules, bool with_slides, const Monitor& monitor)
    : ice_(grid.width(), grid.height(), monitor), holes_(grid.width(), grid.height(), monitor) {
  add_cells(ice_, grid, rules.ice);
  add_cells(holes_, grid, rules.holes);
  const std::optional<Bitmap> gates = gate_cells(grid, rules, monitor);
  for (Way way = 0; way < ways; ++way) {
    Bitmap allowed = open_on(way, grid, rules.exit_to, rules.fences, monitor);
    keep_before(allowed, open_on(way ^ 1, grid, rules.enter_from, rules.fences, monitor), way);
    if (gates) {
      Bitmap& gated = gated_.emplace_back(allowed.copy(monitor));
      keep_before(gated, *gates, way);
      remove(allowed, gated);
      glides_meet_gates_ = glides_meet_gates_ || overlap(gated, ice_);
    }
    if (rules.ice.width() != 0) {
      Bitmap gliding = allowed.copy(monitor);
      rewrite(gliding, [&](Word word, int y, int i) { return word & ice_.row(y)[i]; });
      remove(gliding, rules.holes);
      gliding_.push_back(in_lines(std::move(gliding), way, monitor));
    }
    if (with_slides) {
      Bitmap sliding = allowed.copy(monitor);
      remove(sliding, rules.holes);
      sliding_.push_back(in_lines(std::move(sliding), way, monitor));
    }
    plain_.push_back(std::move(allowed));
  }
  has_hazards_ = glides_meet_gates_ || rules.holes.width() != 0;
}

std::optional<Steps::Glides> Steps::glides() const {
  if (gliding_.empty() || has_hazards_) return std::nullopt;
  Glides view{{}, {}, gliding_[east].stride(), gliding_[south].stride()};
  for (Way way = 0; way < ways; ++way) {
    view.plain[way] = plain_[way].row(0);
    view.gliding[way] = gliding_[way].row(0);
  }
  return view;
}

std::vector<Bitmap> Steps::single_steps(Direction direction, const Monitor& monitor) const {
  std::vector<Bitmap> steps;
  if (!gliding_.empty()) return steps;
  Bitmap ground = holes_.copy(monitor);
  ground.invert();
  for (Way way = 0; way < ways; ++way) {
    if (direction == Direction::forwards) {
      keep_before(steps.emplace_back(plain_[way].copy(monitor)), ground, way);
      continue;
    }
    Bitmap coming = plain_[way ^ 1].copy(monitor);
    if (!gated_.empty()) {
      rewrite(coming, [&](Word word, int y, int i) { return word | gated_[way ^ 1].row(y)[i]; });
    }
    keep_before(steps.emplace_back(ground.copy(monitor)), coming, way);
  }
  return steps;
}

}  // namespace labyrinth::detail::game
