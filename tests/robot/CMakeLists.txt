labyrinth_add_test(robot SOURCES robot_test.cpp)
