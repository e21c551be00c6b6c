file(GLOB sources CONFIGURE_DEPENDS *_test.cpp ${LABYRINTH_SYSTEM}/*_test.cpp)
labyrinth_add_test(platform SOURCES ${sources})
