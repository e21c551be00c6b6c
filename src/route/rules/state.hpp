#pragma once

// Where the player is, and what play has changed.

#include <bit>
#include <cstdint>

#include "route/path.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail::game {

/// A cell, or the *hub* of a link. A link's cells lead into its hub for nothing and out of it for
/// 1, so that a link between large areas costs their sum and not their product.
using Node = std::uint32_t;
inline constexpr Node no_node = ~Node{0};

/// Numbers the nodes. Rows start at multiples of a power of 2, and the hubs follow the last row.
class Nodes {
 public:
  Nodes(Size size, std::size_t hubs)
      : shift_(static_cast<int>(std::bit_width(static_cast<unsigned>(size.width - 1)))),
        first_hub_(static_cast<Node>(size.height) << shift_),
        count_(first_hub_ + static_cast<Node>(hubs)) {}

  [[nodiscard]] Node count() const { return count_; }
  [[nodiscard]] Node of(Cell cell) const { return static_cast<Node>(cell.y << shift_ | cell.x); }
  [[nodiscard]] Node hub(std::size_t link) const { return first_hub_ + static_cast<Node>(link); }
  [[nodiscard]] bool is_hub(Node node) const { return node >= first_hub_; }
  [[nodiscard]] Cell cell(Node node) const {
    return {static_cast<int>(node & ((Node{1} << shift_) - 1)), static_cast<int>(node >> shift_)};
  }

 private:
  int shift_;
  Node first_hub_;
  Node count_;
};

class NodeSet {
 public:
  NodeSet(const Nodes& nodes, Monitor& monitor)
      : words_(search_table<Word>(monitor, nodes.count() / 64 + 1)) {}

  [[nodiscard]] bool has(Node node) const { return (words_[node / 64] >> node % 64 & 1) != 0; }
  /// Returns whether the node is new.
  bool add(Node node) {
    const bool is_new = !has(node);
    words_[node / 64] |= Word{1} << node % 64;
    return is_new;
  }
  void clear() { std::ranges::fill(words_.span(), 0); }
  [[nodiscard]] std::size_t words() const { return words_.size(); }
  void remove(Node node) { words_[node / 64] &= ~(Word{1} << node % 64); }

 private:
  Buffer<Word> words_;
};

struct State {
  /// One bit for each door that is open, each key for the locks that is taken, each open lock.
  Word doors = 0;
  Word keys = 0;
  Word locks = 0;
  Node at = 0;
  /// How much of each budget is spent.
  std::uint8_t slides = 0;
  std::uint8_t energy = 0;
  friend bool operator==(const State&, const State&) = default;
};

/// Numbers states from 0, in the order in which they are first met.
class StateNumbers {
 public:
  explicit StateNumbers(Monitor& monitor)
      : monitor_(&monitor), states_(monitor), table_(monitor.buffer<std::uint32_t>(256)) {}

  std::uint32_t number(const State& state) {
    std::uint32_t& entry = entry_for(state);
    if (entry != 0) return entry - 1;
    states_.push_back(state);
    entry = size();
    if (2 * states_.size() > table_.size()) grow();
    return size() - 1;
  }

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(states_.size()); }
  [[nodiscard]] const State& operator[](std::uint32_t number) const { return states_[number]; }

 private:
  static std::size_t hash(const State& state) {
    const auto mixed = [](Word word) {
      word *= 0x9e3779b97f4a7c15;
      return word ^ word >> 32;
    };
    const Word rest = state.at | Word{state.slides} << 32 | Word{state.energy} << 40;
    return static_cast<std::size_t>(
        mixed(mixed(mixed(rest) ^ state.doors) + mixed(mixed(state.keys) ^ state.locks)));
  }

  /// The state's number plus 1, or the 0 where that belongs.
  std::uint32_t& entry_for(const State& state) {
    for (std::size_t probe = hash(state);; ++probe) {
      std::uint32_t& entry = table_[probe & (table_.size() - 1)];
      if (entry == 0 || states_[entry - 1] == state) return entry;
    }
  }

  void grow() {
    if (size() >= std::uint32_t{1} << 30) {
      throw Error(Error::Code::past_limit, "the search has more states than it can number");
    }
    table_ = monitor_->buffer<std::uint32_t>(std::uint64_t{2} * table_.size());
    for (std::uint32_t number = 0; number < size(); ++number) {
      entry_for(states_[number]) = number + 1;
      monitor_->advance(1);
    }
  }

  Monitor* monitor_;
  List<State> states_;
  Buffer<std::uint32_t> table_;
};

}  // namespace labyrinth::detail::game
