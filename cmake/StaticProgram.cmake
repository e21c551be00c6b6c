# Loading shared libraries takes longer than answering most questions, so the program is linked
# statically when the compiler can do that and every library has an archive. The archives cannot
# go into a shared object, so the Python module is built without this file. The installed CMake
# package is not affected: it finds each library anew.
include(CheckCXXSourceCompiles)

# pugixml's target has a different name in each release.
set(labyrinth_archive_targets
    png=PNG::PNG jpeg=JPEG::JPEG z=ZLIB::ZLIB zstd=zstd::libzstd yaml-cpp=yaml-cpp::yaml-cpp
    pugixml=pugixml::shared pugixml=pugixml::pugixml pugixml=pugixml)

function(labyrinth_point_at_archive target archive)
  get_target_property(real ${target} ALIASED_TARGET)
  if(real)
    set(target ${real})
  endif()
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "INTERFACE_LIBRARY")
    return()
  endif()
  set_property(TARGET ${target} PROPERTY IMPORTED_LOCATION ${archive})
  get_property(configurations TARGET ${target} PROPERTY IMPORTED_CONFIGURATIONS)
  foreach(configuration ${configurations})
    set_property(TARGET ${target} PROPERTY IMPORTED_LOCATION_${configuration} ${archive})
  endforeach()
endfunction()

function(labyrinth_link_statically program)
  set(CMAKE_REQUIRED_FLAGS -fPIE)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static-pie)
  set(CMAKE_REQUIRED_QUIET ON)
  foreach(name png jpeg z zstd yaml-cpp pugixml)
    find_library(LABYRINTH_ARCHIVE_${name} lib${name}.a)
    mark_as_advanced(LABYRINTH_ARCHIVE_${name})
    if(NOT LABYRINTH_ARCHIVE_${name})
      message(STATUS "Linking the program dynamically: lib${name}.a was not found")
      return()
    endif()
  endforeach()
  check_cxx_source_compiles("int main(int count, char**) { if (count == 0) throw count; }"
                            LABYRINTH_HAS_STATIC_PIE)
  # A sanitizer's runtime must be loaded dynamically.
  if(NOT LABYRINTH_HAS_STATIC_PIE OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    message(STATUS "Linking the program dynamically: -static-pie does not work here")
    return()
  endif()

  foreach(pair ${labyrinth_archive_targets})
    string(REPLACE "=" ";" pair ${pair})
    list(POP_FRONT pair name target)
    if(TARGET ${target})
      labyrinth_point_at_archive(${target} ${LABYRINTH_ARCHIVE_${name}})
    endif()
  endforeach()
  # A static program that has a run path crashes as it starts.
  set_target_properties(${program} PROPERTIES SKIP_BUILD_RPATH ON INSTALL_RPATH "")
  target_link_options(${program} PRIVATE -static-pie LINKER:--gc-sections)
endfunction()
