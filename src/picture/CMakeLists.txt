labyrinth_add_library(picture canvas.cpp escape.cpp figure.cpp ink.cpp output_file.cpp picture.cpp
                      png.cpp svg.cpp terminal.cpp)
target_link_libraries(labyrinth_picture PUBLIC labyrinth::core PRIVATE PNG::PNG)
