add_library(labyrinth_test_support STATIC support/test_maps.cpp support/system.cpp
            support/${LABYRINTH_SYSTEM}/pipe.cpp)
labyrinth_configure(labyrinth_test_support)
target_include_directories(labyrinth_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(labyrinth_test_support PUBLIC labyrinth::core GTest::gtest)

# What the `tsan` preset builds and runs: the tests with "Thread" in their names, and `check`.
add_custom_target(threaded_tests)

# labyrinth_add_test(NAME SOURCES ... [LIBRARIES ...] [EACH_BACKEND] [SLOW_TWINS])
# One program for each area, compiled as one unit because GoogleTest's header is slow to parse.
# EACH_BACKEND runs it again on the portable back end, where there is another.
function(labyrinth_add_test name)
  cmake_parse_arguments(TEST "EACH_BACKEND;SLOW_TWINS" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name}_test ${TEST_SOURCES})
  labyrinth_configure(${name}_test)
  set_target_properties(${name}_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  # Where only a share of the rounds is run, optimising most tests takes longer than running them.
  if(TEST_SLOW_TWINS OR NOT (CMAKE_CROSSCOMPILING OR CMAKE_CXX_FLAGS MATCHES "-fsanitize"))
    target_compile_options(${name}_test PRIVATE -O1)
  else()
    target_compile_options(${name}_test PRIVATE -O0 $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
  endif()
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    target_compile_options(${name}_test PRIVATE -fno-sanitize=fuzzer-no-link)
  endif()
  target_link_libraries(${name}_test PRIVATE labyrinth_test_support GTest::gtest_main
                        ${TEST_LIBRARIES})
  add_test(NAME ${name} COMMAND ${name}_test)
  foreach(source ${TEST_SOURCES})
    file(STRINGS ${source} threaded REGEX "^TEST.*Thread")
    if(threaded)
      add_dependencies(threaded_tests ${name}_test)
      set_tests_properties(${name} PROPERTIES LABELS threaded)
    endif()
  endforeach()
  if(TEST_EACH_BACKEND AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_test(NAME ${name}_portable COMMAND ${name}_test)
    set_tests_properties(${name}_portable PROPERTIES ENVIRONMENT LABYRINTH_SIMD=portable)
  endif()
endfunction()

# The program as one path that this machine can run, under Wine or qemu if need be.
set(LABYRINTH_PROGRAM $<TARGET_FILE:labyrinth_cli>)
if(CMAKE_CROSSCOMPILING_EMULATOR AND TARGET labyrinth_cli)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  file(GENERATE OUTPUT emulated-labyrinth
       CONTENT "#!/bin/sh\nexec ${emulator} '${LABYRINTH_PROGRAM}' \"$@\"\n"
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(LABYRINTH_PROGRAM ${CMAKE_CURRENT_BINARY_DIR}/emulated-labyrinth)
endif()

file(GLOB areas CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
foreach(area ${areas})
  get_filename_component(folder ${area} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
