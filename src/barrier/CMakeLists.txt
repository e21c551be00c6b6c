target_sources(labyrinth_core PRIVATE
  bisect_squares.cpp block.cpp census.cpp placements.cpp separation.cpp shores.cpp site.cpp)
