#include "route/rules/masks.hpp"

#include <string>

#include "error/mention.hpp"
#include "labyrinth/error.hpp"
#include "route/stage.hpp"

namespace labyrinth::detail {
namespace {

/// Calls visit(mask, the option that it belongs to).
template <class Visit>
void for_each_mask(const Rules& rules, Visit&& visit) {
  visit(rules.ice, "ice");
  visit(rules.holes, "holes");
  for (const OneWay& way : rules.exit_to) visit(way.cells, "exit-to");
  for (const OneWay& way : rules.enter_from) visit(way.cells, "enter-from");
  visit(rules.fences.east, "fences");
  visit(rules.fences.south, "fences");
  for (const Door& door : rules.doors) {
    visit(door.cells, "door");
    visit(door.keys, "door");
  }
  for (const Mask& lock : rules.locks) visit(lock, "lock");
  for (const Mask& key : rules.lock_keys) visit(key, "lock-key");
  for (const Link& link : rules.links) {
    visit(link.from, "link");
    visit(link.to, "link");
  }
}

std::string size_text(int width, int height) {
  return std::to_string(width) + " by " + std::to_string(height);
}

void check_count(std::size_t count, const char* option, const char* what) {
  if (count <= max_keys) return;
  throw Error(Error::Code::past_limit, mention(option) + " gives " + std::to_string(count) + " " +
                                           what + ", past the limit of " +
                                           std::to_string(max_keys));
}

}  // namespace

void check_rules(const Grid& grid, const MoveOptions& options) {
  const Rules& rules = options.rules;
  if (is_wide(options)) {
    throw Error(Error::Code::bad_option, mention(options.radius ? "radius" : "agent") +
                                             " cannot be combined with rules, or a map's fences");
  }
  if (rules.keys < 0) {
    throw Error(Error::Code::bad_option,
                mention("keys") + " must be 0 or more, not " + std::to_string(rules.keys));
  }
  check_count(rules.doors.size(), "door", "doors");
  check_count(rules.locks.size(), "lock", "locks");
  check_count(rules.lock_keys.size(), "lock-key", "keys");
  for_each_mask(rules, [&](const Mask& mask, const char* option) {
    if (mask.width() == 0 || (mask.width() == grid.width() && mask.height() == grid.height())) {
      return;
    }
    throw Error("the mask for " + std::string(option) + " is " +
                size_text(mask.width(), mask.height()) + ", but the map is " +
                size_text(grid.width(), grid.height()));
  });
}

void add_cells(Bitmap& cells, const Grid& grid, const Mask& mask) {
  if (mask.width() == 0) return;
  for_each_word(grid, mask, [&](int y, int word, Word bits) { cells.row(y)[word] |= bits; });
}

Bitmap ruled_cells(const Grid& grid, const Rules& rules, const Monitor& monitor) {
  Bitmap cells(grid.width(), grid.height(), monitor);
  for_each_mask(rules, [&](const Mask& mask, const char*) { add_cells(cells, grid, mask); });
  // A fence also touches the cell on its far side.
  const Bitmap& free = free_rows(grid);
  const auto add_beyond = [&](const Mask& fences, int dx, int dy) {
    const Bitmap& near = Access::bits(fences);
    for (int y = 0; y < fences.height(); ++y) {
      for (int word = 0; word < near.words(); ++word) {
        for_each_bit(near.row(y)[word], [&](int bit) {
          const int x = 64 * word + bit;
          if (free.test(x + dx, y + dy)) cells.set(x + dx, y + dy);
        });
      }
    }
  };
  add_beyond(rules.fences.east, 1, 0);
  add_beyond(rules.fences.south, 0, 1);
  return cells;
}

Bitmap unruled_cells(const Grid& grid, const Rules& rules, const Monitor& monitor) {
  Bitmap cells = ruled_cells(grid, rules, monitor);
  const Bitmap& free = free_rows(grid);
  for (int y = 0; y < cells.height(); ++y) {
    for (int word = 0; word < cells.words(); ++word) cells.row(y)[word] ^= free.row(y)[word];
  }
  return cells;
}

}  // namespace labyrinth::detail
