# What every target of this project shares.
function(labyrinth_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  # Fused multiply-add would make results differ between processors.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -ffp-contract=off
                         -fno-semantic-interposition $<$<BOOL:${LABYRINTH_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees overlapping or huge copies in correct std::string concatenation.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow)
  endif()
endfunction()

# Parsing these takes about half of the time that a typical file needs to compile.
function(labyrinth_precompile target)
  if(LABYRINTH_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <charconv> <chrono> <cmath>
      <filesystem> <functional> <memory> <mutex> <optional> <span> <string> <vector>)
    # In a precompiled header, GCC forgets the pragmas by which <string> silences false alarms.
    target_compile_options(${target} PRIVATE
      "$<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds;-Wno-stringop-overflow;-Wno-stringop-overread>")
  endif()
endfunction()

# Defines the static library labyrinth_NAME, also known as labyrinth::NAME.
function(labyrinth_add_library name)
  add_library(labyrinth_${name} STATIC ${ARGN})
  add_library(labyrinth::${name} ALIAS labyrinth_${name})
  labyrinth_configure(labyrinth_${name})
  labyrinth_precompile(labyrinth_${name})
  set_target_properties(labyrinth_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(labyrinth_${name}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()
