#pragma once

// Doors, locks and their keys.

#include "labyrinth/rules.hpp"
#include "route/rules/state.hpp"

namespace labyrinth::detail::game {

class Gates {
 public:
  /// What one cell is part of, with the bits of a State.
  struct Marks {
    Word doors = 0;
    Word locks = 0;
    /// The doors that it is a key to, and the keys for the locks that lie on it.
    Word opens = 0;
    Word keys = 0;
  };

  Gates(const Grid& grid, const Rules& rules, const Nodes& nodes, Monitor& monitor);

  /// Whether no cell is a gate or a key.
  [[nodiscard]] bool empty() const { return marks_.size() == 1; }
  /// The cells that are gates or keys.
  [[nodiscard]] std::size_t cells() const { return marks_.size() - 1; }
  /// The doors, locks and keys together.
  [[nodiscard]] int count() const { return count_; }

  [[nodiscard]] const Marks& at(Node node) const { return marks_[empty() ? 0 : index_[node]]; }
  [[nodiscard]] bool is_gate(Node node) const { return (at(node).doors | at(node).locks) != 0; }
  [[nodiscard]] bool is_key(Node node) const { return key_cells_.has(node); }
  [[nodiscard]] bool is_shut(Node node, const State& state) const {
    return ((at(node).doors & ~state.doors) | (at(node).locks & ~state.locks)) != 0;
  }

  /// For a walk's first step: opens any lock on the cell. False if the cell stays shut.
  [[nodiscard]] bool unlock(Node node, State& state) const {
    const Marks& marks = at(node);
    if ((marks.doors & ~state.doors) != 0) return false;
    if ((marks.locks & ~state.locks) == 0) return true;
    state.locks |= marks.locks;
    return std::popcount(state.locks) - std::popcount(state.keys) <= first_keys_;
  }

  /// The state after a move that ends at `node`.
  [[nodiscard]] State arriving(State state, Node node) const {
    const Marks& marks = at(node);
    state.at = node;
    state.doors |= marks.opens;
    if ((marks.keys & ~state.keys) != 0) {
      state.keys |= marks.keys;
      if (std::popcount(state.keys) >= keys_needed_) state.keys = all_bits;
    }
    return state;
  }

  /// Once there is a key for every lock, further keys change nothing. All then count as taken,
  /// which merges the states that differ only in which ones were.
  [[nodiscard]] State starting(Node node) const {
    return arriving({.keys = keys_needed_ <= 0 ? all_bits : 0}, node);
  }

 private:
  /// Entry 0 is for the cells with no marks.
  List<Marks> marks_;
  Buffer<std::uint32_t> index_;
  NodeSet key_cells_;
  int first_keys_;
  int keys_needed_;
  int count_;
};

}  // namespace labyrinth::detail::game
