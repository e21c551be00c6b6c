if(TARGET labyrinth_detail)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  labyrinth_add_test(text SOURCES ${sources} LIBRARIES labyrinth::detail)
endif()
