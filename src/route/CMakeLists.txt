target_sources(labyrinth_core PRIVATE
  ability_router.cpp budgets.cpp detour_search.cpp diagonal_field.cpp distance.cpp
  jump_point_search.cpp label_search.cpp nearest.cpp path.cpp relaxed_costs.cpp router.cpp
  slide_reach.cpp slope.cpp slope_prices.cpp slope_search.cpp stage.cpp straight_field.cpp
  sweep_kernel.cpp sweep_search.cpp wave_deadlines.cpp wave_kernel.cpp wave_relay.cpp
  wave_search.cpp wave_trace.cpp)
# The kernel passes wide vectors only between its own private functions.
target_compile_options(labyrinth_core PRIVATE -Wno-psabi)
