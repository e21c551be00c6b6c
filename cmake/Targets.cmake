# What every target of this project shares.
function(labyrinth_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  # Fused multiply-add would make results differ between processors.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -ffp-contract=off
                         $<$<NOT:$<PLATFORM_ID:Darwin>>:-fno-semantic-interposition>
                         $<$<BOOL:${LABYRINTH_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees overlapping or huge copies in correct std::string concatenation.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow)
  endif()
endfunction()

# Parsing these takes about half of the time that a typical file needs to compile.
function(labyrinth_precompile target)
  if(NOT LABYRINTH_PRECOMPILE)
    return()
  endif()
  if(TARGET layer_error AND NOT target STREQUAL layer_error)
    target_precompile_headers(${target} REUSE_FROM layer_error)
  else()
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <charconv> <chrono> <cmath>
      <filesystem> <functional> <memory> <mutex> <optional> <span> <string> <vector>)
  endif()
  # In a precompiled header, GCC forgets the pragmas by which <string> silences false alarms.
  target_compile_options(${target} PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds;-Wno-stringop-overflow;-Wno-stringop-overread>")
endfunction()

# Under LABYRINTH_UNITY, compiles a target's files as one, so each header is parsed only once.
# A "redefinition" there means that two of its files give one name to private things: rename one.
function(labyrinth_unite target)
  if(NOT LABYRINTH_UNITY)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  # These would report one file's private names against another's.
  target_compile_options(${target} PRIVATE -Wno-shadow
                         $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
  # A file that defines a macro stays apart: it names a kernel, or configures a library's header.
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    file(STRINGS ${source} macros REGEX "^#define ")
    if(macros)
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
endfunction()

# labyrinth_add_library(NAME LINK_ARGUMENTS...) defines the static library labyrinth_NAME, also
# known as labyrinth::NAME. Its layers supply its code.
function(labyrinth_add_library name)
  add_library(labyrinth_${name} STATIC)
  add_library(labyrinth::${name} ALIAS labyrinth_${name})
  labyrinth_configure(labyrinth_${name})
  set_target_properties(labyrinth_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(labyrinth_${name}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(labyrinth_${name} ${ARGN})
endfunction()

# labyrinth_add_layer(NAME IN LIBRARY [USES LAYER...] [PACKAGES TARGET...])
# Compiles src/NAME as layer_NAME. src/ is on no include path: each layer exports a folder that
# holds a link to its own sources alone, so the header of a layer that is not used is not found.
function(labyrinth_add_layer name)
  cmake_parse_arguments(LAYER "" "IN" "USES;PACKAGES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${name}/*.cpp)
  add_library(layer_${name} OBJECT ${sources})
  labyrinth_configure(layer_${name})
  labyrinth_precompile(layer_${name})
  labyrinth_unite(layer_${name})

  set(headers ${CMAKE_CURRENT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${headers}/${name} SYMBOLIC RESULT fault)
  if(fault)
    # A file system without links builds the same code, and enforces nothing.
    set(headers ${CMAKE_CURRENT_SOURCE_DIR})
  endif()
  target_include_directories(layer_${name} PUBLIC ${headers} ${PROJECT_SOURCE_DIR}/include)

  list(TRANSFORM LAYER_USES PREPEND layer_)
  target_link_libraries(layer_${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_PACKAGES})
  target_sources(labyrinth_${LAYER_IN} PRIVATE $<TARGET_OBJECTS:layer_${name}>)
endfunction()

# labyrinth_use_layers(TARGET LAYER...) lets a front end include those layers' headers.
function(labyrinth_use_layers target)
  foreach(layer ${ARGN})
    target_include_directories(${target}
      PRIVATE $<TARGET_PROPERTY:layer_${layer},INTERFACE_INCLUDE_DIRECTORIES>)
  endforeach()
endfunction()
