target_sources(labyrinth_core PRIVATE
  clearance.cpp disc.cpp disc_gap.cpp room.cpp square.cpp square_gap.cpp)
