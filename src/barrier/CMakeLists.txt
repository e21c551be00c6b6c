target_sources(labyrinth_core PRIVATE
  augmenter.cpp bisect_squares.cpp block.cpp census.cpp cut.cpp pack_walks.cpp placements.cpp
  coloured_shore.cpp skyline.cpp span_shores.cpp separation.cpp shores.cpp site.cpp)
