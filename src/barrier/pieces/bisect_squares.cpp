// The smallest separating square for ends of many pieces, by branch and bound. A family of squares
// is a range for each of side, x and y. It is dropped when filling all of its squares at once does
// not separate, or when the cells that they all share cannot be built on. Otherwise it is halved.

#include <algorithm>

#include "barrier/pieces/separation.hpp"
#include "barrier/square.hpp"

namespace labyrinth::detail {
namespace {

class Bisection {
 public:
  Bisection(const Meeting& meeting, const Bitmap& buildable, Monitor& monitor)
      : buildable_(&buildable), separation_(meeting, monitor) {}

  [[nodiscard]] const std::optional<Square>& best() const noexcept { return best_; }

  /// Tries the squares whose side, x and y each lie between those of `low` and `high`.
  /// All of them cover `known`, which is buildable.
  void search(Square low, Square high, const Area& known) {
    if (best_ && low >= *best_) return;
    if (best_) high.side = std::min(high.side, best_->side);
    const int width = buildable_->width();
    const int height = buildable_->height();
    high.side = std::min({high.side, width - low.at.x, height - low.at.y});
    high.at = {std::min(high.at.x, width - low.side), std::min(high.at.y, height - low.side)};
    if (high.side < low.side) return;

    const Area outer{low.at.x, low.at.y, std::min(high.at.x + high.side, width),
                     std::min(high.at.y + high.side, height)};
    const Area inner{high.at.x, high.at.y, low.at.x + low.side, low.at.y + low.side};
    if (!is_buildable(inner, known)) return;
    if (inner.empty() && !any_cell(*buildable_, outer, true)) return;
    if (!separation_.possible_within(outer, inner, {low.side, low.side})) return;
    if (low == high) {
      best_ = low;
      return;
    }

    Square middle_high = high;
    Square middle_low = low;
    const auto halve = [](int& last_of_first, int& first_of_last) {
      last_of_first = (first_of_last + last_of_first) / 2;
      first_of_last = last_of_first + 1;
    };
    const int across = high.at.x - low.at.x;
    const int down = high.at.y - low.at.y;
    if (high.side - low.side >= std::max(across, down)) {
      halve(middle_high.side, middle_low.side);
    } else if (across >= down) {
      halve(middle_high.at.x, middle_low.at.x);
    } else {
      halve(middle_high.at.y, middle_low.at.y);
    }
    search(low, middle_high, inner);
    search(middle_low, high, inner);
  }

 private:
  [[nodiscard]] bool is_buildable(const Area& area, const Area& known) const {
    const auto is_clear = [&](const Area& part) { return !any_cell(*buildable_, part, false); };
    if (known.empty()) return is_clear(area);
    return is_clear({area.left, area.top, area.right, known.top}) &&
           is_clear({area.left, known.bottom, area.right, area.bottom}) &&
           is_clear({area.left, known.top, known.left, known.bottom}) &&
           is_clear({known.right, known.top, area.right, known.bottom});
  }

  const Bitmap* buildable_;
  Separation separation_;
  std::optional<Square> best_;
};

}  // namespace

std::optional<Square> bisect_squares(const Meeting& meeting, const Bitmap& buildable,
                                     int least_side, Monitor& monitor) {
  Bisection bisection(meeting, buildable, monitor);
  const Cell last{buildable.width() - 1, buildable.height() - 1};
  const int largest = std::min(buildable.width(), buildable.height());
  // Small squares first: once one is found, no larger family is opened.
  for (int side = least_side, count = 1; side <= largest && !bisection.best(); count *= 2) {
    bisection.search({side, {0, 0}}, {side + count - 1, last}, {});
    side += count;
  }
  return bisection.best();
}

}  // namespace labyrinth::detail
