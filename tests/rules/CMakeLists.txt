labyrinth_add_test(rules SOURCES rules_test.cpp twin_test.cpp)
