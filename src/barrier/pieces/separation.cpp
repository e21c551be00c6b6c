#include "barrier/pieces/separation.hpp"

#include <algorithm>
#include <array>

namespace labyrinth::detail {

Separation::Separation(const Meeting& meeting, Monitor& monitor)
    : meeting_(&meeting),
      monitor_(&monitor),
      census_(meeting, monitor),
      shores_(meeting.region, census_, monitor),
      spokes_(monitor),
      by_edge_(monitor) {}

bool Separation::possible_within(const Area& outer, const Area& inner, Size least) {
  if (outer.width() < least.width || outer.height() < least.height) return false;
  if (outer.left > inner.left || outer.right < inner.right) return false;
  if (outer.top > inner.top || outer.bottom < inner.bottom) return false;
  for (const Cell end : {meeting_->from.front(), meeting_->to.front()}) {
    if (!outer.holds(end)) continue;
    // Burying an end separates it, but an obstacle lies wholly to one side of it.
    const auto [left, top, right, bottom] = outer;
    const std::array<Area, 4> sides{{{left, top, end.x, bottom},
                                     {end.x + 1, top, right, bottom},
                                     {left, top, right, end.y},
                                     {left, end.y + 1, right, bottom}}};
    return std::ranges::any_of(
        sides, [&](const Area& side) { return possible_within(side, inner, least); });
  }
  return separates(outer);
}

bool Separation::separates(const Area& area) {
  const Tally whole_rim = find_spokes(area);
  monitor_->advance(16 + std::ssize(spokes_) + (area.width() + area.height()) / 16);
  if (meeting_->each && whole_rim.from != 0) return true;  // It buries a start.
  if (spokes_.size() <= 2 || !match_spokes()) return false;

  std::int32_t starts_with_root = census_.total().from;
  for (std::size_t first = 0; first < spokes_.size(); ++first) {
    Tally inside;
    // Marking each departure as an arrival sends every outline round only once.
    for (std::size_t at = first; !spokes_[at].arrives;) {
      Spoke& departure = spokes_[at];
      departure.arrives = true;
      const Spoke& arrival = spokes_[departure.return_spoke];
      inside = inside + shores_.sum_before(arrival.edge + 1) - shores_.sum_before(departure.edge);
      at = departure.return_spoke + 1;
      if (at == spokes_.size()) {
        at = 0;
        inside = inside + whole_rim;
      }
      inside = inside + spokes_[at].rim_sum - arrival.rim_sum;
    }
    if (inside.from > 0 && inside.to == 0 && meeting_->each) return true;
    if (inside.from > 0 && inside.to > 0 && !meeting_->each) return false;
    starts_with_root += std::min(inside.from, 0);
  }
  return !meeting_->each && starts_with_root == 0;
}

Tally Separation::find_spokes(const Area& area) {
  const Bitmap& region = meeting_->region;
  spokes_.clear();
  // Each side is scanned in rising order, and the last two are then turned round.
  const auto reverse_from = [&](std::ptrdiff_t first) {
    std::reverse(spokes_.begin() + first, spokes_.end());
  };
  Tally sum;
  int summed_to = area.top;
  const auto sum_down = [&](int x, int y) {
    sum = sum + census_.west_of(x, summed_to, y);
    summed_to = y;
    return sum;
  };

  shores_.horizontal().for_each(area.left - 1, area.top, area.bottom, [&](int y, auto edge) {
    spokes_.push_back({edge, region.test(area.left - 1, y), sum_down(area.left, y)});
  });
  const Tally west_side = sum_down(area.left, area.bottom);
  shores_.vertical().for_each(area.bottom, area.left, area.right, [&](int x, auto edge) {
    spokes_.push_back({edge, region.test(x, area.bottom), west_side});
  });

  const Tally whole_rim = west_side - census_.west_of(area.right, area.top, area.bottom);
  sum = whole_rim;
  summed_to = area.top;
  const std::ptrdiff_t east_first = std::ssize(spokes_);
  shores_.horizontal().for_each(area.right, area.top, area.bottom, [&](int y, auto edge) {
    spokes_.push_back({edge, !region.test(area.right, y), sum_down(area.right, y)});
  });
  reverse_from(east_first);
  const std::ptrdiff_t north_first = std::ssize(spokes_);
  shores_.vertical().for_each(area.top - 1, area.left, area.right, [&](int x, auto edge) {
    spokes_.push_back({edge, !region.test(x, area.top - 1), whole_rim});
  });
  reverse_from(north_first);
  return whole_rim;
}

bool Separation::match_spokes() {
  by_edge_.clear();
  for (std::size_t i = 0; i < spokes_.size(); ++i) {
    by_edge_.push_back(std::uint64_t{spokes_[i].edge} << 32 | i);
  }
  std::ranges::sort(by_edge_);
  const auto spoke_at = [&](std::size_t i) { return static_cast<std::uint32_t>(by_edge_[i]); };
  bool splits = false;
  for (std::size_t first = 0, at = 0; first < by_edge_.size(); first = ++at) {
    const Shores::Number end = shores_.end_of_shore(spokes_[spoke_at(first)].edge);
    for (; at + 1 < by_edge_.size() && spokes_[spoke_at(at + 1)].edge < end; ++at) {
      spokes_[spoke_at(at)].return_spoke = spoke_at(at + 1);
    }
    spokes_[spoke_at(at)].return_spoke = spoke_at(first);
    splits = splits || at > first + 1;
  }
  return splits;
}

}  // namespace labyrinth::detail
