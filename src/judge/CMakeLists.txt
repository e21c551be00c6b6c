# Private to the program: the three contest problems, their checker and their generators.
labyrinth_add_library(judge case_header.cpp case_reader.cpp families.cpp generate.cpp input.cpp
                      judge.cpp pasted.cpp problem.cpp transcript.cpp verify.cpp)
target_include_directories(labyrinth_judge PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(labyrinth_judge PUBLIC labyrinth::core)
