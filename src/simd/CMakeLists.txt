target_sources(labyrinth_core PRIVATE backend.cpp)
