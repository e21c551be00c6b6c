#include "formats/editor/outline.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace labyrinth::detail::editor {
namespace {

/// What a stored rectangle or fence counts for, in cells painted, so that one limit bounds both
/// time and memory.
constexpr int cost_of_storing = 32;

/// A first and a last cell. Empty when the first is the greater.
using Run = std::pair<int, int>;

struct Edge {
  Vertex upper;
  Vertex lower;

  [[nodiscard]] double x_at(double y) const {
    return upper.x +
           (lower.x - upper.x) * std::clamp((y - upper.y) / (lower.y - upper.y), 0.0, 1.0);
  }
};

/// The cells `within` that the stretch between `a` and `b` overlaps. Where it has no length, the
/// cell that holds it.
Run cells_under(double a, double b, Run within) {
  const double first = std::floor(std::min(a, b) + slack);
  const double last = std::max(first, std::floor(std::max(a, b) - slack));
  return {static_cast<int>(std::clamp<double>(first, within.first, within.second + 1)),
          static_cast<int>(std::clamp<double>(last, within.first - 1, within.second))};
}

std::pair<Vertex, Vertex> box_around(const Outline& outline) {
  const auto [left, right] = std::ranges::minmax(outline.vertices, {}, &Vertex::x);
  const auto [top, bottom] = std::ranges::minmax(outline.vertices, {}, &Vertex::y);
  return {{left.x, top.y}, {right.x, bottom.y}};
}

bool on_border(double a, double b) {
  return std::abs(a - b) < slack && std::abs(a - std::round(a)) < slack;
}

/// Adds the fences along an edge that lies on a border between columns or rows.
void add_fences(Edge edge, Rect bounds, std::vector<Fence>& fences, Allowance& painting) {
  const bool south = on_border(edge.upper.y, edge.lower.y);
  const Run columns{bounds.first.x, bounds.last.x};
  const Run rows{bounds.first.y, bounds.last.y};
  const double border = std::round(south ? edge.upper.y : edge.upper.x);
  const Run across = south ? rows : columns;
  if (border <= across.first || border > across.second) return;
  const int before = static_cast<int>(border) - 1;
  const auto [first, last] = south ? cells_under(edge.upper.x, edge.lower.x, columns)
                                   : cells_under(edge.upper.y, edge.lower.y, rows);
  for (int along = first; along <= last; ++along) {
    painting.spend(cost_of_storing);
    fences.push_back({south ? Cell{along, before} : Cell{before, along}, south});
  }
}

/// The runs of row `y` that the edges pass through or, if `filled`, enclose. In order, and apart.
std::vector<Run> runs_in_row(const std::vector<Edge>& edges, bool filled, int y, Run columns) {
  std::vector<Run> runs;
  const auto add = [&](double from, double to) {
    if (filled && on_border(from, to)) return;
    if (const Run run = cells_under(from, to, columns); run.first <= run.second)
      runs.push_back(run);
  };
  std::vector<double> crossings;
  for (const Edge& edge : edges) {
    const auto [upper, lower] = edge;
    if (lower.y - upper.y < slack) {
      if (std::floor(upper.y + slack) == y && !(filled && upper.y < y + slack))
        add(upper.x, lower.x);
    } else if (upper.y < y + 1 - slack && lower.y > y + slack) {
      add(edge.x_at(y), edge.x_at(y + 1));
    }
    if (filled && upper.y <= y + 0.5 && lower.y > y + 0.5) crossings.push_back(edge.x_at(y + 0.5));
  }
  std::ranges::sort(crossings);
  for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) add(crossings[i], crossings[i + 1]);

  std::ranges::sort(runs);
  std::vector<Run> joined;
  for (const Run& run : runs) {
    if (joined.empty() || run.first > joined.back().second + 1) joined.push_back(run);
    joined.back().second = std::max(joined.back().second, run.second);
  }
  return joined;
}

}  // namespace

void Cover::add(const Outline& outline, Rect bounds, Allowance& painting) {
  const auto [low, high] = box_around(outline);
  const bool filled = outline.closed && high.x - low.x >= slack && high.y - low.y >= slack;
  const std::vector<Vertex>& vertices = outline.vertices;
  std::vector<Edge> edges;
  if (high.x - low.x < slack && high.y - low.y < slack) edges.push_back({low, low});
  for (std::size_t i = filled ? 0 : 1; i < vertices.size(); ++i) {
    Edge edge{vertices[i], i > 0 ? vertices[i - 1] : vertices.back()};
    if (edge.upper.y > edge.lower.y) std::swap(edge.upper, edge.lower);
    const auto [upper, lower] = edge;
    if (!filled && std::abs(lower.x - upper.x) < slack && lower.y - upper.y < slack) continue;
    if (!filled && (on_border(upper.x, lower.x) || on_border(upper.y, lower.y))) {
      add_fences(edge, bounds, fences, painting);
    } else {
      edges.push_back(edge);
    }
  }
  if (edges.empty()) return;

  const auto [top, bottom] = cells_under(low.y, high.y, {bounds.first.y, bounds.last.y});
  for (int y = top; y <= bottom; ++y) {
    painting.spend(edges.size() + cost_of_storing);
    for (const auto& [left, right] :
         runs_in_row(edges, filled, y, {bounds.first.x, bounds.last.x})) {
      if (!cells.empty() && cells.back().first.x == left &&
          cells.back().last == Cell{right, y - 1}) {
        cells.back().last.y = y;
      } else {
        painting.spend(cost_of_storing);
        cells.push_back({{left, y}, {right, y}});
      }
    }
  }
}

std::optional<Rect> cells_in_box(Vertex low, Vertex high, Size size) {
  const auto along = [](double from, double to, int count) {
    const double first = std::ceil(from - 0.5 - slack);
    const double end = std::ceil(to - 0.5 - slack);
    return first < end ? cells_under(first, end, {0, count - 1})
                       : cells_under((from + to) / 2, (from + to) / 2, {0, count - 1});
  };
  const auto [left, right] = along(low.x, high.x, size.width);
  const auto [top, bottom] = along(low.y, high.y, size.height);
  if (left > right || top > bottom) return std::nullopt;
  return Rect{{left, top}, {right, bottom}};
}

std::optional<Rect> cells_in_box(const Outline& outline, Size size) {
  const auto [low, high] = box_around(outline);
  return cells_in_box(low, high, size);
}

std::string as_place(Rect area) {
  const std::string first = compose("{},{}", area.first.x, area.first.y);
  return area.first == area.last ? first : compose("{}:{},{}", first, area.last.x, area.last.y);
}

}  // namespace labyrinth::detail::editor
