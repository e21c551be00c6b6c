if(NOT TARGET labyrinth_cli)
  return()
endif()
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

set(run_examples ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/run_examples.py
                 ${LABYRINTH_PROGRAM})
add_test(NAME docs COMMAND ${run_examples})
add_custom_target(update_docs COMMAND ${run_examples} --update DEPENDS labyrinth_cli)
