#pragma once

// Generated levels, one character a cell: `#` wall, `.` floor, `~` ice,
// `A` to `L` doors and `a` to `l` their keys, `%` a lock and `$` a key for one.

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "judge/canvas.hpp"
#include "labyrinth/route.hpp"

namespace labyrinth::bench {

struct Level {
  int side;
  std::string cells;
  Cell start;
  Cell goal;

  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * side + cell.x;
  }
};

/// A rink in a ring of walls, with a rock on one cell in 16 and snow to stand on in one of 64.
inline Level rink(int side) {
  judge::Dice dice(1);
  Level level{
      side, std::string(static_cast<std::size_t>(side) * side, '#'), {2, 2}, {side - 3, side - 3}};
  for (int y = 1; y < side - 1; ++y) {
    for (int x = 1; x < side - 1; ++x) {
      const int roll = dice.between(0, 63);
      const bool by_an_end = std::max(x, y) < 8 || std::min(x, y) >= side - 8;
      level.cells[level.index({x, y})] = by_an_end || roll == 0 ? '.' : roll <= 4 ? '#' : '~';
    }
  }
  return level;
}

/// 16 by 16 rooms, joined as a random tree. Gates stand in 20 of its doorways, and are opened in a
/// random order; each one's key lies in one of the two zones that opened last. The goal is behind
/// the last. Rooms with no gate between them have further doorways.
class Dungeon {
 public:
  static constexpr int doors = 12;
  static constexpr int locks = 8;

  explicit Dungeon(std::uint64_t seed)
      : dice_(seed), level_{side, std::string(std::size_t{side} * side, '#'), {}, {}} {
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        if (x % pitch != pitch - 1 && y % pitch != pitch - 1) at({x, y}) = '.';
      }
    }
    grow_tree();
    place_gates();
  }

  [[nodiscard]] const Level& level() const { return level_; }

 private:
  static constexpr int side = 256;
  static constexpr int pitch = 16;
  static constexpr int across = side / pitch;
  static constexpr int rooms = across * across;

  char& at(Cell cell) { return level_.cells[level_.index(cell)]; }
  int any_of(const std::vector<int>& choices) {
    return choices[dice_.between(0, static_cast<int>(choices.size()) - 1)];
  }

  /// The middle of the wall between two neighbouring rooms.
  static Cell doorway(int a, int b) {
    return {(a % across + b % across + 1) * pitch / 2 - 1,
            (a / across + b / across + 1) * pitch / 2 - 1};
  }

  static std::vector<int> neighbours(int room) {
    std::vector<int> found;
    if (room % across > 0) found.push_back(room - 1);
    if (room % across < across - 1) found.push_back(room + 1);
    if (room >= across) found.push_back(room - across);
    if (room < rooms - across) found.push_back(room + across);
    return found;
  }

  Cell spot_in(int room) {
    while (true) {
      const Cell cell{room % across * pitch + dice_.between(1, pitch - 3),
                      room / across * pitch + dice_.between(1, pitch - 3)};
      if (at(cell) == '.') return cell;
    }
  }

  void grow_tree() {
    parent_[0] = 0;
    order_ = {0};
    while (order_.size() < rooms) {
      const int room = any_of(order_);
      const int next = any_of(neighbours(room));
      if (parent_[next] >= 0) continue;
      parent_[next] = room;
      order_.push_back(next);
      at(doorway(room, next)) = '.';
    }
  }

  void place_gates() {
    constexpr int fewest_rooms_behind = 4;
    std::vector<int> behind(rooms, 1);
    for (int i = rooms - 1; i > 0; --i) behind[parent_[order_[i]]] += behind[order_[i]];
    // A zone is named by its first room, whose doorway holds a gate.
    std::vector<int> shut;
    while (shut.size() < doors + locks) {
      const int room = dice_.between(1, rooms - 1);
      if (behind[room] >= fewest_rooms_behind && std::ranges::count(shut, room) == 0)
        shut.push_back(room);
    }
    std::vector<int> zone(rooms);
    for (const int room : order_) {
      zone[room] = std::ranges::count(shut, room) > 0 ? room : zone[parent_[room]];
    }
    for (int room = 0; room < rooms; ++room) {
      const int next = any_of(neighbours(room));
      if (zone[room] == zone[next]) at(doorway(room, next)) = '.';
    }
    std::vector<int> open;
    int doors_left = doors;
    for (int before = 0, last = 0;;) {
      std::vector<int> recent;
      for (int room = 0; room < rooms; ++room) {
        if (zone[room] == last) open.push_back(room);
        if (zone[room] == last || zone[room] == before) recent.push_back(room);
      }
      level_.goal = spot_in(open.back());
      if (shut.empty()) break;
      before = last;
      do {
        last = any_of(shut);
      } while (std::ranges::count(open, parent_[last]) == 0);
      const bool is_door = dice_.between(1, static_cast<int>(shut.size())) <= doors_left;
      doors_left -= is_door ? 1 : 0;
      at(doorway(last, parent_[last])) = is_door ? static_cast<char>('A' + doors_left) : '%';
      at(spot_in(any_of(recent))) = is_door ? static_cast<char>('a' + doors_left) : '$';
      std::erase(shut, last);
    }
  }

  judge::Dice dice_;
  Level level_;
  std::vector<int> parent_ = std::vector<int>(rooms, -1);
  /// The rooms, each after its parent.
  std::vector<int> order_;
};

}  // namespace labyrinth::bench
