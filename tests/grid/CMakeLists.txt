labyrinth_add_test(grid SOURCES grid_test.cpp EACH_BACKEND)
