# The programs that contest.py and scaling.py run. They build the target `bench_programs` themselves.
add_custom_target(bench_programs)
add_dependencies(bench_programs labyrinth_cli)

# Static where that is possible, like the program, so that no side pays more for starting.
include(CheckLinkerFlag)
check_linker_flag(CXX -static-pie LABYRINTH_BENCH_STATIC)

function(labyrinth_add_bench name source)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${source})
  labyrinth_configure(bench_${name})
  set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(bench_${name} PRIVATE ${ARGN})
  if(LABYRINTH_BENCH_STATIC)
    target_link_options(bench_${name} PRIVATE $<$<CONFIG:Release>:-static-pie>)
  endif()
  add_dependencies(bench_programs bench_${name})
endfunction()

foreach(problem minotaur wallpaper banana)
  labyrinth_add_bench(textbook_${problem} textbook/${problem}.cpp)
endforeach()
labyrinth_add_bench(measure measure.cpp)
labyrinth_add_bench(read_only read_only.cpp)
labyrinth_add_bench(short_routes short_routes.cpp labyrinth::query)
labyrinth_use_layers(bench_short_routes judge)
labyrinth_add_bench(engines engines.cpp labyrinth::query)
labyrinth_use_layers(bench_engines judge route)
