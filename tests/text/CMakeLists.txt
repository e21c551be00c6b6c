if(TARGET labyrinth_map)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  labyrinth_add_test(text SOURCES ${sources} LIBRARIES labyrinth::map)
endif()
