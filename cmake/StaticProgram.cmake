# Loading shared libraries takes longer than answering most questions, so the program is linked
# statically when the compiler can do that and every library has an archive. Those archives cannot
# go into a shared object, so they are named for the program alone.
include(CheckCXXSourceCompiles)

function(labyrinth_link_statically program)
  set(CMAKE_REQUIRED_FLAGS -fPIE)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static-pie)
  set(CMAKE_REQUIRED_QUIET ON)
  set(archives "")
  foreach(name png jpeg z zstd yaml-cpp pugixml)
    find_library(LABYRINTH_ARCHIVE_${name} lib${name}.a)
    mark_as_advanced(LABYRINTH_ARCHIVE_${name})
    if(NOT LABYRINTH_ARCHIVE_${name})
      message(STATUS "Linking the program dynamically: lib${name}.a was not found")
      return()
    endif()
    list(APPEND archives ${LABYRINTH_ARCHIVE_${name}})
  endforeach()
  check_cxx_source_compiles("int main(int count, char**) { if (count == 0) throw count; }"
                            LABYRINTH_HAS_STATIC_PIE)
  # A sanitizer's runtime must be loaded dynamically.
  if(NOT LABYRINTH_HAS_STATIC_PIE OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    message(STATUS "Linking the program dynamically: -static-pie does not work here")
    return()
  endif()

  # By their files, since the targets would bring the shared libraries with them.
  get_target_property(libraries ${program} LINK_LIBRARIES)
  list(REMOVE_ITEM libraries labyrinth::query)
  foreach(name query formats picture detail core)
    list(APPEND libraries $<TARGET_FILE:labyrinth_${name}>)
    add_dependencies(${program} labyrinth_${name})
  endforeach()
  set_property(TARGET ${program} PROPERTY LINK_LIBRARIES ${libraries} ${archives} Threads::Threads)
  # A static program that has a run path crashes as it starts.
  set_target_properties(${program} PROPERTIES SKIP_BUILD_RPATH ON INSTALL_RPATH "")
  target_link_options(${program} PRIVATE -static-pie LINKER:--gc-sections)
endfunction()
