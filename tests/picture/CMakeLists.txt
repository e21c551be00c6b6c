labyrinth_add_test(picture
  SOURCES escape_test.cpp image_test.cpp output_file_test.cpp terminal_test.cpp
  LIBRARIES labyrinth::picture PNG::PNG pugixml::pugixml)
