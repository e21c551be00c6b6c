add_library(labyrinth_test_support STATIC support/test_maps.cpp support/system.cpp
            support/${LABYRINTH_SYSTEM}/pipe.cpp)
labyrinth_configure(labyrinth_test_support)
target_include_directories(labyrinth_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(labyrinth_test_support PUBLIC labyrinth::core GTest::gtest_main)

# What the `tsan` preset builds and runs: the tests with "Thread" in their names, and `check`.
add_custom_target(threaded_tests)

# labyrinth_add_test(NAME SOURCES ... [LIBRARIES ...] [EACH_BACKEND])
# One program for each area, compiled as one unit because GoogleTest's header is slow to parse.
# EACH_BACKEND runs it again on the portable back end.
function(labyrinth_add_test name)
  cmake_parse_arguments(TEST "EACH_BACKEND" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name}_test ${TEST_SOURCES})
  labyrinth_configure(${name}_test)
  set_target_properties(${name}_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name}_test PRIVATE -O1)
  target_link_libraries(${name}_test PRIVATE labyrinth_test_support ${TEST_LIBRARIES})
  add_test(NAME ${name} COMMAND ${name}_test)
  foreach(source ${TEST_SOURCES})
    file(STRINGS ${source} threaded REGEX "^TEST.*Thread")
    if(threaded)
      add_dependencies(threaded_tests ${name}_test)
      set_tests_properties(${name} PROPERTIES LABELS threaded)
    endif()
  endforeach()
  if(TEST_EACH_BACKEND)
    add_test(NAME ${name}_portable COMMAND ${name}_test)
    set_tests_properties(${name}_portable PROPERTIES ENVIRONMENT LABYRINTH_SIMD=portable)
  endif()
endfunction()

file(GLOB areas CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
foreach(area ${areas})
  get_filename_component(folder ${area} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
