target_sources(labyrinth_core PRIVATE clearance.cpp disc.cpp disc_gap.cpp square.cpp square_gap.cpp)
