#include "route/rules/gates.hpp"

namespace labyrinth::detail::game {

Gates::Gates(const Grid& grid, const Rules& rules, const Nodes& nodes, Monitor& monitor)
    : marks_(monitor),
      key_cells_(nodes, monitor),
      first_keys_(rules.keys),
      keys_needed_(static_cast<int>(rules.locks.size()) - rules.keys),
      count_(static_cast<int>(rules.doors.size() + rules.locks.size() + rules.lock_keys.size())) {
  marks_.push_back({});
  if (count_ == 0) return;
  index_ = monitor.buffer<std::uint32_t>(nodes.count(), Touch::sparse);
  const auto mark = [&](const Mask& mask, Word Marks::* set, std::size_t bit) {
    if (mask.width() == 0) return;
    for_each_cell(grid, mask, [&](Cell cell) {
      std::uint32_t& index = index_[nodes.of(cell)];
      if (index == 0) {
        index = static_cast<std::uint32_t>(marks_.size());
        marks_.push_back({});
      }
      marks_[index].*set |= Word{1} << bit;
      if (set == &Marks::opens || set == &Marks::keys) key_cells_.add(nodes.of(cell));
    });
  };
  for (std::size_t i = 0; i < rules.doors.size(); ++i) {
    mark(rules.doors[i].cells, &Marks::doors, i);
    mark(rules.doors[i].keys, &Marks::opens, i);
  }
  for (std::size_t i = 0; i < rules.locks.size(); ++i) mark(rules.locks[i], &Marks::locks, i);
  for (std::size_t i = 0; i < rules.lock_keys.size(); ++i) {
    mark(rules.lock_keys[i], &Marks::keys, i);
  }
}

}  // namespace labyrinth::detail::game
