labyrinth_add_test(barrier SOURCES block_test.cpp cut_test.cpp placements_test.cpp progress_test.cpp
  twins.cpp EACH_BACKEND)
