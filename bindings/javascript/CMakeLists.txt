# labyrinth.wasm: the C API with no runtime of Emscripten's, so that any bundler can carry it.
add_executable(labyrinth_wasm bridge.cpp $<TARGET_OBJECTS:labyrinth_c_objects>)
labyrinth_configure(labyrinth_wasm)
target_link_libraries(labyrinth_wasm PRIVATE labyrinth::query)
set_target_properties(labyrinth_wasm PROPERTIES
  OUTPUT_NAME labyrinth SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(header ${PROJECT_SOURCE_DIR}/include/labyrinth/labyrinth.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} declarations REGEX "^LAB_API")
string(REGEX MATCHALL "lab_[a-z_]+\\(" functions "${declarations}")
list(TRANSFORM functions REPLACE "(.*)\\(" "_\\1")
list(JOIN functions "," functions)

# The objects are optimised already. A higher level here would run Binaryen over them all again.
target_link_options(labyrinth_wasm PRIVATE -O1 -g0 LINKER:--strip-all --no-entry -sSTANDALONE_WASM
  -sFILESYSTEM=0 -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=4MB
  LINKER:--stack-first -sEXPORTED_FUNCTIONS=_malloc,_free,${functions})
