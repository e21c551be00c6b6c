target_sources(labyrinth_core PRIVATE
  budgets.cpp detour_search.cpp diagonal_field.cpp distance.cpp jump_point_search.cpp
  label_search.cpp nearest.cpp relaxed_costs.cpp router.cpp stage.cpp
  wave_bounds.cpp wave_kernel.cpp wave_relay.cpp wave_search.cpp wave_trace.cpp)
# The kernel passes wide vectors only between its own private functions.
target_compile_options(labyrinth_core PRIVATE -Wno-psabi)
