labyrinth_add_library(formats
  load.cpp foreign.cpp source.cpp values.cpp words.cpp
  default_ends.cpp place_text.cpp scenario_file.cpp scenario_run.cpp
  moving_ai.cpp preamble.cpp text_grid.cpp text_legend.cpp text_packing.cpp text_survey.cpp
  table.cpp table_fields.cpp table_headings.cpp
  bmp.cpp netpbm.cpp png.cpp raster.cpp ros.cpp
  tiled/documents.cpp tiled/json.cpp tiled/map.cpp tiled/objects.cpp tiled/tile_data.cpp
  tiled/tilesets.cpp)
target_link_libraries(labyrinth_formats
  PUBLIC labyrinth::core
  PRIVATE PNG::PNG ZLIB::ZLIB zstd::libzstd pugixml::pugixml yaml-cpp::yaml-cpp
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
