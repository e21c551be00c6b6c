labyrinth_add_test(route SOURCES route_test.cpp twin_test.cpp EACH_BACKEND)
