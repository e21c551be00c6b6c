if(NOT TARGET labyrinth_cli)
  return()
endif()
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

set(environment LABYRINTH_PROGRAM=${LABYRINTH_PROGRAM})
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize" OR CMAKE_CROSSCOMPILING)
  # Neither a sanitizer nor an emulator can start under `ulimit -v`.
  list(APPEND environment LABYRINTH_NO_ULIMIT=1)
endif()
if(WIN32)
  list(APPEND environment LABYRINTH_WINDOWS=1)
endif()

foreach(part answers cells check config contest costs faults games limits portable rules terminal usage)
  add_test(NAME cli_${part} COMMAND ${Python3_EXECUTABLE} -B -m unittest test_${part}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(cli_${part} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
endforeach()

add_test(NAME cli_sample_caller
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/sample_caller.sh ${LABYRINTH_PROGRAM})
add_test(NAME cli_demo
         COMMAND sh ${PROJECT_SOURCE_DIR}/examples/demo.sh ${LABYRINTH_PROGRAM})

add_dependencies(threaded_tests labyrinth_cli)
set_tests_properties(cli_check PROPERTIES LABELS threaded)
