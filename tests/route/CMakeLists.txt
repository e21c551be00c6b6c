labyrinth_add_test(route SOURCES engine_test.cpp lent_test.cpp prepare_test.cpp progress_test.cpp
  route_test.cpp twin_test.cpp EACH_BACKEND SLOW_TWINS)
