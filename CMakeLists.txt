cmake_minimum_required(VERSION 3.22)
project(labyrinth VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Exact, fast routes, barriers and walls on grid maps")

option(LABYRINTH_CORE_ONLY "Build only the questions, which need no other library" OFF)
option(LABYRINTH_BUILD_CLI "Build the labyrinth program" ${PROJECT_IS_TOP_LEVEL})
option(LABYRINTH_BUILD_TESTS "Build the tests" OFF)
option(LABYRINTH_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/Targets.cmake)
find_package(Threads REQUIRED)

add_subdirectory(src)
if(LABYRINTH_BUILD_CLI AND NOT LABYRINTH_CORE_ONLY)
  add_subdirectory(cli)
endif()
if(LABYRINTH_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
