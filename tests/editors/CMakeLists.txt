labyrinth_add_test(editors
  SOURCES ldtk_test.cpp real_maps_test.cpp tiled_drawing_test.cpp tiled_properties_test.cpp
          tiled_test.cpp triggers_test.cpp
  LIBRARIES labyrinth::formats PNG::PNG ZLIB::ZLIB zstd::libzstd)
