#pragma once

// Strongly connected components, by Tarjan's search without recursion, of a graph that is
// discovered on the way. It also finds which of them lead to a goal.

#include <algorithm>
#include <cstdint>
#include <span>

#include "route/path.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail::game {

class Components {
 public:
  using Vertex = std::uint32_t;

  /// `vertices` is how many to expect; more are added as they come. Each is below 2^31.
  Components(std::size_t vertices, Monitor& monitor)
      : monitor_(&monitor),
        marks_(search_table<std::uint32_t>(monitor, vertices)),
        members_(monitor),
        found_(monitor),
        open_(monitor),
        frames_(monitor),
        edges_(monitor) {}

  /// The component of `root`, numbered from 0. For each vertex that it reaches and that is new,
  /// calls expand(vertex, add), which calls add(vertex) for each edge and says if it is a goal.
  template <class Expand>
  std::uint32_t explore(Vertex root, Expand&& expand) {
    if (mark(root) == unseen) enter(root, expand);
    while (!frames_.empty()) {
      Frame& frame = frames_[frames_.size() - 1];
      if (edges_.size() == frame.first_edge) {
        leave();
      } else if (const Vertex next = edges_.pop_back(); mark(next) == unseen) {
        enter(next, expand);
      } else if (marks_[next] >= finished) {
        frame.wins = frame.wins || wins(of(next));
      } else {
        frame.lowest = std::min(frame.lowest, marks_[next]);
      }
    }
    return of(root);
  }

  /// For a vertex that was explored.
  [[nodiscard]] std::uint32_t of(Vertex vertex) const { return marks_[vertex] - finished; }
  [[nodiscard]] std::size_t count() const { return found_.size(); }
  /// Whether a goal can be reached from it.
  [[nodiscard]] bool wins(std::uint32_t component) const { return found_[component].wins; }
  /// Valid until the next explore().
  [[nodiscard]] std::span<const Vertex> members(std::uint32_t component) const {
    return {members_.begin() + (component == 0 ? 0 : found_[component - 1].members_end),
            members_.begin() + found_[component].members_end};
  }

 private:
  // Between these, a mark is the vertex's place in open_, from 1.
  static constexpr std::uint32_t unseen = 0;
  static constexpr std::uint32_t finished = std::uint32_t{1} << 31;

  struct Found {
    std::uint32_t members_end;
    bool wins;
  };
  struct Frame {
    std::size_t first_edge;
    std::uint32_t place;
    /// The lowest place that the vertex is known to lead back to.
    std::uint32_t lowest;
    bool wins;
  };

  std::uint32_t& mark(Vertex vertex) {
    if (vertex >= marks_.size()) make_room(vertex);
    return marks_[vertex];
  }

  [[gnu::noinline]] void make_room(Vertex vertex) {
    auto larger = search_table<std::uint32_t>(*monitor_, std::uint64_t{2} * vertex + 1);
    std::ranges::copy(marks_.span(), larger.data());
    marks_ = std::move(larger);
  }

  template <class Expand>
  void enter(Vertex vertex, Expand& expand) {
    monitor_->advance(1);
    open_.push_back(vertex);
    const auto place = static_cast<std::uint32_t>(open_.size());
    marks_[vertex] = place;
    const std::size_t first_edge = edges_.size();
    std::uint32_t lowest = place;
    const bool is_goal = expand(vertex, [&](Vertex next) {
      // An edge back to an open vertex need not wait on the stack.
      if (const std::uint32_t known = mark(next); known != unseen && known < finished) {
        lowest = std::min(lowest, known);
      } else {
        edges_.push_back(next);
      }
    });
    frames_.push_back({first_edge, place, lowest, is_goal});
  }

  void leave() {
    const Frame frame = frames_.pop_back();
    if (frame.lowest == frame.place) {
      while (open_.size() >= frame.place) {
        const Vertex member = open_.pop_back();
        marks_[member] = finished + static_cast<std::uint32_t>(found_.size());
        members_.push_back(member);
      }
      found_.push_back({static_cast<std::uint32_t>(members_.size()), frame.wins});
    }
    if (frames_.empty()) return;
    Frame& parent = frames_[frames_.size() - 1];
    parent.lowest = std::min(parent.lowest, frame.lowest);
    parent.wins = parent.wins || frame.wins;
  }

  Monitor* monitor_;
  Buffer<std::uint32_t> marks_;
  List<Vertex> members_;
  List<Found> found_;
  List<Vertex> open_;
  List<Frame> frames_;
  List<Vertex> edges_;
};

}  // namespace labyrinth::detail::game
