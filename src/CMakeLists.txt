# The grid and the questions: the standard library and threads, and nothing else.
labyrinth_add_library(core)
target_link_libraries(labyrinth_core PUBLIC Threads::Threads)
foreach(part runtime simd grid route barrier walls clearance)
  add_subdirectory(${part})
endforeach()

if(NOT LABYRINTH_CORE_ONLY)
  add_subdirectory(formats)
  add_subdirectory(picture)
  add_subdirectory(judge)
endif()
