# The C API: as objects, for WebAssembly, and as the shared library.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(labyrinth_c_objects OBJECT ${sources})
labyrinth_configure(labyrinth_c_objects)
labyrinth_use_layers(labyrinth_c_objects query route)
labyrinth_unite(labyrinth_c_objects)
set_target_properties(labyrinth_c_objects PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_compile_definitions(labyrinth_c_objects PRIVATE LAB_BUILDING)
target_compile_options(labyrinth_c_objects PRIVATE $<$<CONFIG:Release>:-O1>)
if(EMSCRIPTEN)
  return()
endif()

add_library(labyrinth_c SHARED $<TARGET_OBJECTS:labyrinth_c_objects>)
add_library(labyrinth::c ALIAS labyrinth_c)
target_link_libraries(labyrinth_c PRIVATE labyrinth::query)
target_include_directories(labyrinth_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(labyrinth_c PROPERTIES
  OUTPUT_NAME labyrinth EXPORT_NAME c LINKER_LANGUAGE CXX
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
  set_target_properties(labyrinth_c PROPERTIES PREFIX "")
elseif(APPLE)
  target_link_options(labyrinth_c PRIVATE LINKER:-exported_symbol,_lab_*)
else()
  # Hidden visibility alone would still export the standard library's templates.
  target_link_options(labyrinth_c PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:--gc-sections)
endif()
