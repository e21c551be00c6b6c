# WebAssembly with its own exceptions and SIMD, and without threads.
find_program(LABYRINTH_EMXX em++ REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(REAL_PATH ${LABYRINTH_EMXX} emscripten)
cmake_path(GET emscripten PARENT_PATH emscripten)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/find-libraries.cmake)

set(CMAKE_C_FLAGS_INIT "-msimd128 -sSUPPORT_LONGJMP=wasm -Wno-unused-command-line-argument")
# This libc++ counts std::jthread as experimental.
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fwasm-exceptions -fexperimental-library")
# cmake/with-tool pins a Binaryen that works, but is not the one that Emscripten expects.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-version-check)
# Linking a probe would first build a variant of the system's libraries that nothing else needs.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
