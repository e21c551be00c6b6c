labyrinth_add_test(picture
  SOURCES game_test.cpp image_test.cpp terminal_test.cpp
  LIBRARIES labyrinth::picture PNG::PNG pugixml::pugixml)
