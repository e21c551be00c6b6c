labyrinth_add_test(costs SOURCES costs_test.cpp twin_test.cpp EACH_BACKEND SLOW_TWINS)
