#pragma once

// Cells by rising key, near enough. A ring of buckets holds the keys that come soon, in no order
// within a bucket. A heap holds the rest: those beyond the ring, and those that fall in a bucket
// after its turn has begun. So no spread of costs makes it worse than a heap used twice.

#include <algorithm>
#include <array>

#include "grid/bitmap.hpp"
#include "runtime/list.hpp"
#include "runtime/pigeonholes.hpp"

namespace labyrinth::detail {

template <class T>
class CellQueue {
 public:
  struct Entry {
    T total;
    Cell cell;
    /// The bits of the headings that lead back, where that is known.
    unsigned back;
  };
  static constexpr int buckets = 4096;

  CellQueue(double bucket_width, Monitor& monitor)
      : buckets_in_one_(std::min(1 / bucket_width, 1e300)),
        ring_(buckets, monitor),
        heap_(monitor) {}

  [[nodiscard]] std::size_t size() const { return ring_.held() + heap_.size(); }

  /// Visits every entry, in no order. `visit` may not push more.
  template <class Visit>
  void take_all(Visit visit) {
    while (!ring_.empty()) drain(next_filled(), visit);
    for (const Keyed& keyed : heap_) visit(keyed.entry);
    heap_.clear();
    turn_ = -1;
  }

  [[gnu::always_inline]] void push(T key, Entry entry) {
    const std::int64_t bucket = bucket_of(key);
    if (static_cast<std::uint64_t>(bucket - turn_ - 1) < buckets - 1) {
      const auto slot = static_cast<std::size_t>(bucket & (buckets - 1));
      ring_.file(slot, entry);
      filled_[slot / 64] |= Word{1} << slot % 64;
    } else {
      push_on_heap({key, entry});
    }
  }

  /// Visits the entries of the next bucket, and may leave out those whose keys reach `limit`.
  /// `visit` may push more, and lower the limit. False when no key is below the limit.
  template <class Visit>
  bool take_turn(const T& limit, Visit visit) {
    const auto heap_is_due = [&] { return !heap_.empty() && heap_[0].key < limit; };
    std::int64_t turn = ring_.empty() ? never : next_filled();
    if (heap_is_due()) turn = std::min(turn, std::max(turn_, bucket_of(heap_[0].key)));
    if (turn > std::max(turn_, bucket_of(limit))) return false;
    turn_ = turn;
    drain(turn, visit);
    while (heap_is_due() && bucket_of(heap_[0].key) <= turn) {
      std::pop_heap(heap_.begin(), heap_.end(), Later{});
      visit(heap_.pop_back().entry);
    }
    return true;
  }

 private:
  struct Keyed {
    T key;
    Entry entry;
  };
  /// Of equal keys, the larger total is nearer the goal.
  struct Later {
    bool operator()(const Keyed& a, const Keyed& b) const {
      if (a.key != b.key) return a.key > b.key;
      return a.entry.total != b.entry.total ? a.entry.total < b.entry.total
                                            : a.entry.cell > b.entry.cell;
    }
  };
  static constexpr std::int64_t last_bucket = std::int64_t{1} << 62;
  static constexpr std::int64_t never = last_bucket + 1;

  [[nodiscard]] std::int64_t bucket_of(T key) const {
    return static_cast<std::int64_t>(std::min<double>(key * buckets_in_one_, last_bucket));
  }

  [[gnu::noinline]] void push_on_heap(Keyed keyed) {
    heap_.push_back(keyed);
    std::push_heap(heap_.begin(), heap_.end(), Later{});
  }

  /// The ring must not be empty.
  [[nodiscard]] std::int64_t next_filled() const {
    for (std::int64_t bucket = turn_ + 1;; bucket = (bucket | 63) + 1) {
      const Word ahead = filled_[(bucket & (buckets - 1)) / 64] >> bucket % 64;
      if (ahead != 0) return bucket + std::countr_zero(ahead);
    }
  }

  template <class Visit>
  void drain(std::int64_t bucket, Visit visit) {
    const auto slot = static_cast<std::size_t>(bucket & (buckets - 1));
    filled_[slot / 64] &= ~(Word{1} << slot % 64);
    ring_.drain(slot, visit);
  }

  double buckets_in_one_;
  /// The bucket whose turn it is.
  std::int64_t turn_ = -1;
  Pigeonholes<Entry> ring_;
  std::array<Word, buckets / 64> filled_{};
  List<Keyed> heap_;
};

}  // namespace labyrinth::detail
