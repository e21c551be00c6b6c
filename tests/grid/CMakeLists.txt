labyrinth_add_test(grid SOURCES grid_test.cpp EACH_BACKEND)

# Two folders that give one name to different things still compile, but the linker then mixes their
# inline functions. Including all the core's headers in one file turns that into an error.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.hpp)
list(FILTER headers INCLUDE REGEX "/src/(error|platform|runtime|grid|route|barrier|walls|clearance)/")
list(FILTER headers EXCLUDE REGEX "/windows/[^/]+$")
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
add_library(all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
target_link_libraries(all_headers PRIVATE labyrinth_test_support)
