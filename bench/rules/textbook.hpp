#pragma once

// Breadth-first search over every (cell, keys and locks), as a careful programmer would write it:
// the keys and locks are one word, and each such word has a plain array over the cells.

#include <bit>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "levels.hpp"

namespace labyrinth::bench {

struct Answer {
  /// Of the route, or of the cheapest way to get stuck; -1 for none.
  double cost = -1;
  std::size_t stuck_cells = 0;
  friend bool operator==(const Answer&, const Answer&) = default;
};

class Textbook {
 public:
  explicit Textbook(const Level& level)
      : level_(level), steps_{1, -1, level.side, -level.side}, bit_of_(level.cells.size()) {
    int keys = first_key;
    int locks = first_lock;
    for (std::size_t i = 0; i < level.cells.size(); ++i) {
      if (level.cells[i] == '$') bit_of_[i] = static_cast<std::uint8_t>(keys++);
      if (level.cells[i] == '%') bit_of_[i] = static_cast<std::uint8_t>(locks++);
    }
  }

  [[nodiscard]] std::size_t states() const { return queue_.size(); }

  Answer route() {
    const auto goal = static_cast<int>(level_.index(level_.goal));
    visit(static_cast<int>(level_.index(level_.start)), layer_of(0));
    for (std::size_t head = 0, level_end = 1, cost = 0; head < queue_.size(); ++head) {
      if (head == level_end) {
        level_end = queue_.size();
        ++cost;
      }
      if (queue_[head].cell == goal) return {static_cast<double>(cost)};
      for_each_move(queue_[head], [&](int cell, int layer) { visit(cell, layer); });
    }
    return {};
  }

  /// Forwards to list the states and their moves, then backwards from the goal.
  Answer stuck() {
    const auto goal = static_cast<int>(level_.index(level_.goal));
    struct Edge {
      int from;
      int next_edge;
    };
    std::vector<Edge> edges;
    std::vector<int> first_edge{-1};
    std::vector<int> costs{0};
    std::vector<int> winning;
    visit(static_cast<int>(level_.index(level_.start)), layer_of(0));
    for (int head = 0; head < std::ssize(queue_); ++head) {
      if (queue_[head].cell == goal) {
        winning.push_back(head);
        continue;
      }
      for_each_move(queue_[head], [&](int cell, int layer) {
        const int next = visit(cell, layer);
        if (next == std::ssize(costs)) {
          costs.push_back(costs[head] + 1);
          first_edge.push_back(-1);
        }
        edges.push_back({head, first_edge[next]});
        first_edge[next] = static_cast<int>(edges.size()) - 1;
      });
    }
    std::vector<bool> wins(queue_.size());
    for (const int state : winning) wins[state] = true;
    for (std::size_t head = 0; head < winning.size(); ++head) {
      for (int edge = first_edge[winning[head]]; edge >= 0; edge = edges[edge].next_edge) {
        if (wins[edges[edge].from]) continue;
        wins[edges[edge].from] = true;
        winning.push_back(edges[edge].from);
      }
    }
    Answer answer;
    std::vector<bool> listed(level_.cells.size());
    for (std::size_t state = 0; state < queue_.size(); ++state) {
      if (wins[state] || listed[queue_[state].cell]) continue;
      listed[queue_[state].cell] = true;
      if (answer.stuck_cells++ == 0) answer.cost = costs[state];
    }
    return answer;
  }

 private:
  // A word's bits: the doors, then the keys taken, then the locks opened.
  static constexpr int first_key = 12;
  static constexpr int first_lock = 20;

  struct State {
    int cell;
    int layer;
  };
  struct Layer {
    std::uint32_t held;
    /// For each cell, the state's place in the queue plus 1.
    std::vector<int> places;
  };

  int layer_of(std::uint32_t held) {
    const auto [found, is_new] = layer_numbers_.try_emplace(held, static_cast<int>(layers_.size()));
    if (is_new) layers_.push_back({held, std::vector<int>(level_.cells.size())});
    return found->second;
  }

  int visit(int cell, int layer) {
    int& place = layers_[layer].places[cell];
    if (place == 0) {
      queue_.push_back({cell, layer});
      place = static_cast<int>(queue_.size());
    }
    return place - 1;
  }

  template <class Visit>
  void for_each_move(State state, Visit&& visit) {
    const std::string& cells = level_.cells;
    const std::uint32_t before = layers_[state.layer].held;
    for (const int step : steps_) {
      int cell = state.cell + step;
      if (cell < 0 || cells[cell] == '#') continue;
      while (cells[cell] == '~' && cells[cell + step] != '#') cell += step;
      const char symbol = cells[cell];
      std::uint32_t held = before;
      if (symbol >= 'A' && symbol <= 'L' && (held >> (symbol - 'A') & 1) == 0) continue;
      if (symbol >= 'a' && symbol <= 'l') held |= 1U << (symbol - 'a');
      if (symbol == '$' || symbol == '%') {
        held |= 1U << bit_of_[cell];
        if (std::popcount(held >> first_lock) > std::popcount(held >> first_key & 0xff)) continue;
      }
      visit(cell, held == before ? state.layer : layer_of(held));
    }
  }

  const Level& level_;
  std::array<int, 4> steps_;
  std::vector<std::uint8_t> bit_of_;
  std::unordered_map<std::uint32_t, int> layer_numbers_;
  std::vector<Layer> layers_;
  std::vector<State> queue_;
};

}  // namespace labyrinth::bench
