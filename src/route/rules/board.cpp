#include "route/rules/board.hpp"

#include "route/rules/masks.hpp"

namespace labyrinth::detail::game {
namespace {

/// So that a node's number fits 31 bits.
constexpr std::int64_t most_cells = std::int64_t{1} << 29;

Nodes checked_nodes(const Grid& grid, const Rules& rules) {
  if (cell_count(grid) > most_cells) {
    throw Error(Error::Code::past_limit,
                "the map has " + std::to_string(cell_count(grid)) + " cells, past the limit of " +
                    std::to_string(most_cells) + " for rules and for stuck");
  }
  return {{grid.width(), grid.height()}, rules.links.size()};
}

}  // namespace

Board::Board(Stage& stage)
    : stage_(stage),
      tariff_(stage.tariff()),
      uniform_(tariff_.uniform()),
      nodes_(checked_nodes(grid(), options().rules)),
      steps_(grid(), options().rules, options().slides > 0, monitor()),
      gates_(grid(), options().rules, nodes_, monitor()),
      fixed_links_(nodes_, monitor()),
      gated_links_(nodes_, monitor()),
      reversed_links_(nodes_, monitor()) {
  if (!gates_.empty()) {
    gated_ = monitor().buffer<std::uint8_t>(nodes_.count(), Touch::sparse);
    find_gated_walks();
  }
  add_links();
  if (options().diagonal) ruled_ = ruled_cells(grid(), options().rules, monitor());
  if (options().jump_energy > 0) abilities_.emplace(grid(), options().edge, monitor());
}

void Board::find_gated_walks() {
  for (Way way = 0; way < ways; ++way) {
    const Bitmap& before_gates = steps_.gated(way);
    for (int y = 0; y < before_gates.height(); ++y) {
      for (int word = 0; word < before_gates.words(); ++word) {
        for_each_bit(before_gates.row(y)[word], [&](int bit) {
          // The cell before the gate, and each from which a glide crosses that one.
          for (Cell cell{64 * word + bit, y};; cell = stepped(cell, way, -1)) {
            gated_[nodes_.of(cell)] |= static_cast<std::uint8_t>(1U << way);
            if (!steps_.is_ice(cell) || steps_.is_hole(cell) ||
                !steps_.is_plain(stepped(cell, way, -1), way)) {
              break;
            }
          }
        });
      }
    }
  }
}

void Board::add_links() {
  const std::vector<Link>& links = options().rules.links;
  for (std::size_t i = 0; i < links.size(); ++i) {
    if (links[i].from.width() == 0 || links[i].to.width() == 0) continue;
    const Node hub = nodes_.hub(i);
    for_each_cell(grid(), links[i].from, [&](Cell cell) {
      fixed_links_.add(nodes_.of(cell), hub);
      reversed_links_.add(hub, nodes_.of(cell));
    });
    for_each_cell(grid(), links[i].to, [&](Cell cell) {
      if (steps_.is_hole(cell)) return;
      const Node node = nodes_.of(cell);
      reversed_links_.add(node, hub);
      if (gates_.is_gate(node)) {
        gated_links_.add(hub, node);
        gated_[hub] = 1;
      } else {
        fixed_links_.add(hub, node);
      }
    });
  }
  fixed_links_.sort();
  gated_links_.sort();
  reversed_links_.sort();
}

Board::Coast Board::coast(Cell cell, Way way, MoveKind kind, const State& state) const {
  const bool gliding = kind == MoveKind::glide;
  for (bool met_gate = false;; met_gate = true) {
    cell = stepped(cell, way, gliding ? steps_.glide_run(cell, way) : steps_.slide_run(cell, way));
    if (!steps_.is_gated(cell, way) || steps_.is_hole(cell) || (gliding && !steps_.is_ice(cell))) {
      return {cell, met_gate};
    }
    if (gates_.is_shut(nodes_.of(stepped(cell, way)), state)) return {cell, true};
    cell = stepped(cell, way);
  }
}

std::optional<State> Board::slide(State state, Way way, bool& met_gate) const {
  if (state.slides == options().slides) return std::nullopt;
  const Cell cell = nodes_.cell(state.at);
  if (steps_.is_gated(cell, way)) {
    met_gate = true;
    if (gates_.is_shut(nodes_.of(stepped(cell, way)), state)) return std::nullopt;
  } else if (!steps_.is_plain(cell, way)) {
    return std::nullopt;
  }
  const Coast run = coast(stepped(cell, way), way, MoveKind::slide, state);
  met_gate = met_gate || run.met_gate;
  const bool at_edge = !free_rows(grid()).inside(stepped(run.end, way));
  if (steps_.is_hole(run.end) || (at_edge && options().edge == Edge::cliff)) return std::nullopt;
  ++state.slides;
  return gates_.arriving(state, nodes_.of(run.end));
}

std::optional<State> Board::jump(State state, Way way, bool& met_gate) const {
  const int energy = options().jump_energy - state.energy;
  const Cell cell = nodes_.cell(state.at);
  const int walls = energy > 0 ? abilities_->jump(cell, all_headings[way], energy) : 0;
  if (walls == 0) return std::nullopt;
  const Cell end = stepped(cell, way, walls + 1);
  met_gate = met_gate || gates_.is_gate(nodes_.of(end));
  if (steps_.is_hole(end) || gates_.is_shut(nodes_.of(end), state)) return std::nullopt;
  state.energy = static_cast<std::uint8_t>(state.energy + walls);
  return gates_.arriving(state, nodes_.of(end));
}

void Board::extend(Path& path, Node from, Node to, MoveKind kind) const {
  if (nodes_.is_hub(to)) return;
  const Cell end = nodes_.cell(to);
  if (nodes_.is_hub(from)) {
    kind = MoveKind::link;
  } else if (kind == MoveKind::walk) {
    const Cell start = nodes_.cell(from);
    if (moved(start, heading_between(start, end)) != end) kind = MoveKind::glide;
  }
  path.moves.push_back({kind, end});
}

}  // namespace labyrinth::detail::game
