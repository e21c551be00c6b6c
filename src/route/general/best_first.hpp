#pragma once

// Best-first search over any model of moves. A label is one way to reach a state. It is dropped
// when another costs no more and can do all that it can.
//
// A model has a small, trivially copyable `State`, and these:
//   slot(state)          A dense number. Only states of one slot are compared.
//   covers(a, b)         Whether `a` can do all that `b` can, for two states of one slot.
//   bound(state)         At most the cost that remains; 0 will do.
//   moves(state, offer)  Calls offer(next state, cost, MoveKind) for each move.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "labyrinth/route.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {

template <class Model>
class BestFirst {
 public:
  using State = typename Model::State;
  /// Index 0 stands for no label.
  using Index = std::uint32_t;

  struct Label {
    double cost;
    State state;
    Index parent;
    Index next_in_slot;
    /// The move from the parent.
    MoveKind kind;
    bool outdone;
  };

  /// `slots` is how many to expect; more are added as they come.
  BestFirst(Model& model, std::size_t slots, Monitor& monitor)
      : model_(&model),
        monitor_(&monitor),
        first_in_slot_(monitor.buffer<Index>(slots, Touch::sparse)),
        labels_(monitor),
        queue_(monitor) {
    labels_.push_back({});
  }

  /// Forgets the last search, in time proportional to it.
  void restart() {
    while (labels_.size() > 1) first_in_slot_[model_->slot(labels_.pop_back().state)] = 0;
    queue_.clear();
  }

  void seed(const State& state, double cost = 0) { offer(state, cost, 0, MoveKind::walk); }

  /// The open label with the least cost plus bound, whose moves are then offered. 0 for none.
  Index settle_next() {
    const Index index = take_next();
    if (index != 0) expand(index);
    return index;
  }

  /// As settle_next(), but play goes on from the label only if the caller expands it.
  Index take_next() {
    while (!queue_.empty()) {
      std::pop_heap(queue_.begin(), queue_.end(), Later{});
      const Index index = queue_.pop_back().label;
      if (!labels_[index].outdone) return index;
    }
    return 0;
  }

  void expand(Index index) {
    monitor_->advance(1);
    // A copy, since an offer may move the labels.
    const Label label = labels_[index];
    model_->moves(label.state, [&](const State& next, double cost, MoveKind kind) {
      offer(next, label.cost + cost, index, kind);
    });
  }

  [[nodiscard]] const Label& operator[](Index index) const { return labels_[index]; }

  /// One more than the last label.
  [[nodiscard]] Index size() const { return static_cast<Index>(labels_.size()); }

  /// The labels from a seed to `index`, both included.
  [[nodiscard]] std::vector<Index> trail(Index index) const {
    std::vector<Index> indices;
    for (; index != 0; index = labels_[index].parent) indices.push_back(index);
    std::ranges::reverse(indices);
    return indices;
  }

 private:
  struct Queued {
    double estimate;
    Index label;
  };
  /// A total order, so that ties do not depend on the standard library's heap.
  struct Later {
    bool operator()(const Queued& a, const Queued& b) const {
      return a.estimate != b.estimate ? a.estimate > b.estimate : a.label < b.label;
    }
  };

  void offer(const State& state, double cost, Index parent, MoveKind kind) {
    const std::size_t slot = model_->slot(state);
    if (slot >= first_in_slot_.size()) add_slots(slot);
    for (Index* link = &first_in_slot_[slot]; *link != 0;) {
      Label& other = labels_[*link];
      if (other.cost <= cost && model_->covers(other.state, state)) return;
      if (cost <= other.cost && model_->covers(state, other.state)) {
        other.outdone = true;
        *link = other.next_in_slot;
      } else {
        link = &other.next_in_slot;
      }
    }
    if (labels_.size() == std::numeric_limits<Index>::max()) {
      throw Error(Error::Code::past_limit, "the search has more states than it can number");
    }
    const auto index = static_cast<Index>(labels_.size());
    labels_.push_back({cost, state, parent, first_in_slot_[slot], kind, false});
    first_in_slot_[slot] = index;
    queue_.push_back({cost + model_->bound(state), index});
    std::push_heap(queue_.begin(), queue_.end(), Later{});
  }

  void add_slots(std::size_t slot) {
    Buffer<Index> larger = monitor_->buffer<Index>(2 * slot + 1, Touch::sparse);
    std::ranges::copy(first_in_slot_.span(), larger.data());
    first_in_slot_ = std::move(larger);
  }

  Model* model_;
  Monitor* monitor_;
  Buffer<Index> first_in_slot_;
  List<Label> labels_;
  List<Queued> queue_;
};

}  // namespace labyrinth::detail
