# The libraries must be compiled with libFuzzer's coverage too, as in the presets that ./run uses.
add_executable(fuzz main.cpp judge.cpp maps.cpp mazes.cpp options.cpp solvers.cpp words.cpp
  ../tests/barrier/twins.cpp)
labyrinth_configure(fuzz)
labyrinth_unite(fuzz)
target_link_libraries(fuzz PRIVATE labyrinth::query labyrinth_test_support ZLIB::ZLIB)
# main.cpp keeps the file names that a mutated map holds inside the seeds' folder.
target_link_options(fuzz PRIVATE -fsanitize=fuzzer -Wl,--wrap=open)
