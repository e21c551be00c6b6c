if(NOT TARGET labyrinth_c)
  return()
endif()
enable_language(C)

# labyrinth_add_c_test(NAME SOURCE...) runs beside the test vectors, whose maps it reads.
function(labyrinth_add_c_test name)
  add_executable(${name}_test ${ARGN})
  target_compile_options(${name}_test PRIVATE -Wall -Wextra -Wshadow -pedantic
                         $<$<BOOL:${LABYRINTH_WERROR}>:-Werror>)
  target_link_libraries(${name}_test PRIVATE labyrinth::c Threads::Threads)
  # Windows finds a library beside the program, and a sanitized one needs C++'s runtime.
  set_target_properties(${name}_test PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF CXX_STANDARD 20
                        LINKER_LANGUAGE CXX)
  if(WIN32)
    set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endif()
  add_test(NAME ${name} COMMAND ${name}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/vectors)
endfunction()

labyrinth_add_c_test(c main.c support.c answers_test.c callbacks_test.c maps_test.c options_test.c
                     routers_test.c texts_test.c)
labyrinth_add_c_test(c_vectors vectors.c support.c)
labyrinth_add_c_test(c_threads threads.c support.c)
add_dependencies(threaded_tests c_threads_test)
set_tests_properties(c_threads PROPERTIES LABELS threaded)

if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()
# Only here does a program's operator new serve its libraries too.
labyrinth_add_c_test(c_exceptions exceptions.cpp support.c)

if(LABYRINTH_INSTALL AND NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_test(NAME c_installed COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(c_installed PROPERTIES ENVIRONMENT
    "CMAKE=${CMAKE_COMMAND};CC=${CMAKE_C_COMPILER}")
endif()
