target_sources(labyrinth_core PRIVATE
  block.cpp cut.cpp placements.cpp positions.cpp site.cpp
  # Between two cells.
  coloured_shore.cpp skyline.cpp smear_shores.cpp span_shores.cpp
  # Between ends of many pieces.
  bisect_positions.cpp bisect_squares.cpp census.cpp separation.cpp shores.cpp
  # Maximum flow.
  augmenter.cpp pack_walks.cpp)
