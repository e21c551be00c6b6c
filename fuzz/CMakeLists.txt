# A project of its own, so that the libraries are built with libFuzzer's coverage. See ./run.
cmake_minimum_required(VERSION 3.22)
project(labyrinth_fuzz LANGUAGES CXX)

add_compile_options(-g1 -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all
                    -fsanitize=address,undefined,fuzzer-no-link)
add_link_options(-fsanitize=address,undefined,fuzzer)
set(LABYRINTH_PRECOMPILE ON CACHE BOOL "")
add_subdirectory(.. labyrinth EXCLUDE_FROM_ALL)
find_package(GTest REQUIRED)
find_package(ZLIB REQUIRED)

add_executable(fuzz main.cpp judge.cpp maps.cpp mazes.cpp options.cpp solvers.cpp words.cpp
  ../tests/barrier/twins.cpp ../tests/support/test_maps.cpp)
labyrinth_configure(fuzz)
target_include_directories(fuzz PRIVATE ../src ../tests)
target_link_libraries(fuzz PRIVATE labyrinth::query GTest::gtest ZLIB::ZLIB)
# main.cpp keeps the file names that a mutated map holds inside the seeds' folder.
target_link_options(fuzz PRIVATE -Wl,--wrap=open)
