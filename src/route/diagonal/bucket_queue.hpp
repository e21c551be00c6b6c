#pragma once

#include "route/path.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {

/// A queue for keys that never fall below floor(). Keys within about a twentieth of a step share a
/// bucket, and leave it newest first. The near buckets are a ring, and the rest wait in a heap.
class BucketQueue {
 public:
  /// Items are numbered as they are pushed, from 1.
  using Item = std::uint32_t;

  explicit BucketQueue(Monitor& monitor) : below_(monitor), far_(monitor) { clear(); }

  void clear() {
    for (std::size_t word = 0; word < filled_.size(); ++word) {
      for_each_bit(std::exchange(filled_[word], 0), [&](int bit) { tops_[64 * word + bit] = 0; });
    }
    below_.clear();
    below_.push_back(0);
    far_.clear();
    now_ = 0;
  }

  void push(Cost key) {
    const Far entry{static_cast<std::uint64_t>(key) >> bucket_bits,
                    static_cast<Item>(below_.size())};
    below_.push_back(0);
    if (entry.bucket < now_ + ring_size) {
      link(entry);
    } else {
      far_.push_back(entry);
      std::push_heap(far_.begin(), far_.end());
    }
  }

  /// 0 when the queue is empty.
  Item pop() {
    Word ahead = filled_[now_ % ring_size / 64] >> now_ % 64;
    if (ahead == 0) {
      if (!turn()) return 0;
      ahead = filled_[now_ % ring_size / 64] >> now_ % 64;
    }
    now_ += std::countr_zero(ahead);
    Item& top = tops_[now_ % ring_size];
    const Item item = std::exchange(top, below_[top]);
    filled_[now_ % ring_size / 64] ^= Word{top == 0} << now_ % 64;
    return item;
  }

  /// Neither the last item popped nor any that is left has a lower key.
  [[nodiscard]] Cost floor() const { return static_cast<Cost>(now_ << bucket_bits); }

 private:
  static constexpr int bucket_bits = 26;
  static constexpr std::uint64_t ring_size = 2048;

  struct Far {
    std::uint64_t bucket;
    Item item;
    /// Total, so that every standard library's heap gives the same order.
    bool operator<(const Far& other) const {
      return bucket != other.bucket ? bucket > other.bucket : item > other.item;
    }
  };

  void link(Far entry) {
    below_[entry.item] = std::exchange(tops_[entry.bucket % ring_size], entry.item);
    filled_[entry.bucket % ring_size / 64] |= Word{1} << entry.bucket % 64;
  }

  /// Moves on to the next word of buckets that has an item. False if there is none.
  bool turn() {
    const std::uint64_t word = now_ / 64;
    std::uint64_t next = word + 1;
    while (next <= word + filled_.size() && filled_[next % filled_.size()] == 0) ++next;
    if (next > word + filled_.size()) {
      if (far_.empty()) return false;
      next = far_[0].bucket / 64;
    }
    if (!far_.empty()) next = std::min(next, far_[0].bucket / 64);
    now_ = 64 * next;
    while (!far_.empty() && far_[0].bucket / 64 == next) {
      std::pop_heap(far_.begin(), far_.end());
      link(far_.pop_back());
    }
    return true;
  }

  std::uint64_t now_ = 0;
  std::array<Word, ring_size / 64> filled_{};
  std::array<Item, ring_size> tops_{};
  /// The next item in each item's bucket.
  List<Item> below_;
  List<Far> far_;
};

}  // namespace labyrinth::detail
