target_sources(labyrinth_core PRIVATE outlines.cpp regions.cpp sweeps.cpp walls.cpp)
