if(NOT TARGET labyrinth_cli)
  return()
endif()
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

add_test(NAME vectors COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/through_program.py
                              ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:labyrinth_cli>)
