// The slides of one front. A function that returns bool says whether it reached anything new.

/// The cells of a tile from which a step in this direction leaves the map.
template <Direction direction>
Word at_map_edge(const Tiles& free, TileIndex tile) {
  const Cell corner = free.cell_of(tile, 0);
  const int line = direction == east    ? free.width() - 1 - corner.x
                   : direction == west  ? corner.x * 8
                   : direction == south ? free.height() - 1 - corner.y
                                        : corner.y * 8;
  if (line >= 8) return 0;
  return direction == east || direction == west ? west_column << line : north_row << 8 * line;
}

/// Follows `sliding` from tile to tile until every cell has met a wall or the map's edge.
template <Direction direction>
bool follow_slides(WaveState& wave, Site site, Lanes sliding) {
  const Tiles& free = *wave.free;
  const std::uint32_t next_slide = wave.groups * wave.sheet_size;
  bool gained = false;
  for (;;) {
    sliding = sweep<direction>(sliding, free[site.tile()]);
    wave.history[site.slot()].slid[direction / 2] |= sliding;
    const Word unstopped = free_ahead<direction, 1>(free, site.tile());
    Lanes stopped = sliding & ~unstopped & ~wave.seen[site.slot()].cells;
    if (any_outside(stopped, wave.seen[site.slot() + next_slide].cells)) {
      if (wave.edge == Edge::cliff) stopped &= ~at_map_edge<direction>(free, site.tile());
      gained |= land(wave, site.above(next_slide), stopped);
    }
    sliding = beyond<direction, 1>(sliding & unstopped);
    if (!any(sliding)) return gained;
    site = site.beside(tile_step<direction>(free.stride()));
    touch(wave, site);
  }
}

/// The cells of a tile from which a slide might end where `seen` has not been. It looks one tile
/// ahead, and gives longer slides the benefit of the doubt.
template <Direction direction>
Lanes sliders_to_unseen(const Tiles& free, TileIndex tile, const Seen* seen) {
  constexpr Direction back = opposite(direction);
  constexpr Word far_edge = ~within<back, 1>(all_bits);
  const std::int64_t step = tile_step<direction>(free.stride());
  const Word next_free = free[tile + step];
  const Lanes next = sweep<back>((~seen[step].cells | far_edge) & next_free, next_free);
  return sweep<back>((~seen->cells | beyond<back, 1>(next)) & free[tile], free[tile]);
}

/// Slides both ways along one axis.
template <Direction direction>
bool slide(WaveState& wave, const Front& front, const Terrain& terrain, History& history) {
  constexpr int axis = direction / 2;
  const std::uint32_t next = front.site.slot() + wave.groups * wave.sheet_size;
  // If the next sheet's last front left this tile long enough ago, it has since walked to the end
  // of every slide from the cells that it stood on.
  if (wave.time + 1 - wave.last_front[next] >= terrain.longest_slide[axis]) {
    history.slid[axis] |= wave.history[next].fronted;
    if (!any_outside(front.cells, history.slid[axis])) return false;
  }
  history.slid[axis] |= ~has_room<direction>(*wave.free, front.site.tile());
  if (!any_outside(front.cells, history.slid[axis])) return false;
  history.slid[axis] |=
      ~(sliders_to_unseen<direction>(*wave.free, front.site.tile(), &wave.seen[next]) |
        sliders_to_unseen<opposite(direction)>(*wave.free, front.site.tile(), &wave.seen[next]));
  const Lanes starts = front.cells & ~history.slid[axis];
  if (!any(starts)) return false;
  const bool gained = follow_slides<direction>(wave, front.site, starts);
  return follow_slides<opposite(direction)>(wave, front.site, starts) || gained;
}
