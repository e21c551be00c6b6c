#pragma once

// Fixed moves are the same in every state, so the cheapest way from a cell to each place where a
// state can change is found once, and serves every set of keys and locks.

#include <span>

#include "route/rules/components.hpp"
#include "route/rules/spread.hpp"

namespace labyrinth::detail::game {

struct Leg {
  enum class End : std::uint8_t {
    /// A key or the nearest goal, past which the leg cannot go.
    stop,
    /// A node from which gated moves start.
    gate,
    /// The nearest cell of a room.
    room,
  };
  double cost;
  Node to;
  /// Where its trail is kept.
  std::uint32_t last_footprint;
  End end;
};

class Legs {
 public:
  /// Whether legs are likely to take less time than moving cell by cell. Each start, key and gate
  /// costs a search, where otherwise each set of keys and locks does.
  [[nodiscard]] static bool pay(const Board& board, std::size_t starts);

  /// `rooms` may be null, for no legs to rooms.
  Legs(const Board& board, const NodeSet& goal, const Components* rooms);

  /// Valid until the next call.
  [[nodiscard]] std::span<const Leg> from(Node origin);
  /// Adds the moves of a leg.
  void trace(Path& path, const Leg& leg) const;

 private:
  struct Range {
    std::size_t begin;
    std::size_t end;
  };

  /// The legs from one origin share their footprints as far as they run together.
  struct Footprint {
    Node node;
    /// 0 before the origin.
    std::uint32_t before;
  };

  void find(Node origin);
  /// Adds a leg to the node that the search has just come to.
  void add(Node to, double cost, Leg::End end, std::size_t first_footprint);

  const Board& board_;
  const NodeSet& goal_;
  const Components* rooms_;
  Spread<Direction::forwards> spread_;
  List<Leg> legs_;
  List<Footprint> footprints_;
  List<Range> ranges_;
  /// For each node, its latest footprint.
  Buffer<std::uint32_t> footprint_of_;
  /// For each node, its index in ranges_ plus 1; 0 until its legs are found.
  Buffer<std::uint32_t> range_of_;
  /// For each room, the same for the last origin that had a leg to it.
  Buffer<std::uint32_t> last_in_room_;
};

}  // namespace labyrinth::detail::game
