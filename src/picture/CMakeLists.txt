labyrinth_add_library(picture escape.cpp output_file.cpp)
target_link_libraries(labyrinth_picture PUBLIC labyrinth::core)
