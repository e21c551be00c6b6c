target_sources(labyrinth_core PRIVATE bitmap.cpp flood.cpp grid.cpp kernels.cpp places.cpp tiles.cpp)
