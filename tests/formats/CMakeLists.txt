labyrinth_add_test(formats
  SOURCES arrays_test.cpp lattice_test.cpp
          files_test.cpp images_test.cpp places_test.cpp real_maps_test.cpp ros_test.cpp
          scenarios_test.cpp selector_test.cpp table_test.cpp text_test.cpp
          values_test.cpp
          jpeg_test.cpp mazes_test.cpp
  LIBRARIES labyrinth::formats JPEG::JPEG PNG::PNG ZLIB::ZLIB zstd::libzstd
  EACH_BACKEND)
