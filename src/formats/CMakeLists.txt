labyrinth_add_library(formats
  default_ends.cpp load.cpp moving_ai.cpp place_text.cpp preamble.cpp scenario_file.cpp
  scenario_run.cpp source.cpp text_grid.cpp text_legend.cpp text_rows.cpp values.cpp words.cpp)
target_link_libraries(labyrinth_formats PUBLIC labyrinth::core)
