labyrinth_add_test(walls SOURCES flood_test.cpp progress_test.cpp thin_test.cpp walls_test.cpp EACH_BACKEND)
