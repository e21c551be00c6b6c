labyrinth_add_test(clearance SOURCES clearance_test.cpp progress_test.cpp EACH_BACKEND)
