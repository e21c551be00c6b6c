# Code for one operating system lies in a folder of that name: posix, wasm or windows.
if(EMSCRIPTEN)
  set(LABYRINTH_SYSTEM wasm)
elseif(WIN32)
  set(LABYRINTH_SYSTEM windows)
  add_compile_definitions(NOMINMAX=1 WIN32_LEAN_AND_MEAN)
else()
  set(LABYRINTH_SYSTEM posix)
endif()

# Drops a target's sources for the other systems.
function(labyrinth_keep_own_system target)
  set(others posix wasm windows)
  list(REMOVE_ITEM others ${LABYRINTH_SYSTEM})
  list(JOIN others "|" others)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources EXCLUDE REGEX "/(${others})/[^/]+$")
  set_property(TARGET ${target} PROPERTY SOURCES ${sources})
endfunction()
