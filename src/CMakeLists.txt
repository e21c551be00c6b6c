# Each folder is a layer, and can include only the layers that it USES, and those that they use.

# The grid and the solvers: the standard library and threads, and nothing else.
labyrinth_add_library(core PUBLIC Threads::Threads)
labyrinth_add_layer(error IN core)
labyrinth_add_layer(platform IN core USES error)
labyrinth_keep_own_system(layer_platform)
labyrinth_add_layer(runtime IN core USES platform)
labyrinth_add_layer(simd IN core USES error)
labyrinth_add_layer(grid IN core USES runtime simd)
labyrinth_add_layer(barrier IN core USES grid)
labyrinth_add_layer(walls IN core USES grid)
labyrinth_add_layer(clearance IN core USES grid)
labyrinth_add_layer(route IN core USES clearance)
target_compile_definitions(layer_runtime PRIVATE LABYRINTH_VERSION="${PROJECT_VERSION}")
# The kernels pass wide vectors only between their own private functions.
target_compile_options(layer_simd PUBLIC -Wno-psabi)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # On Windows, GCC spills wide vectors as if it had aligned the stack for them, and has not.
  target_compile_options(layer_simd PUBLIC -Wa,-muse-unaligned-vector-move)
endif()

if(LABYRINTH_CORE_ONLY)
  return()
endif()

# What formats and picture share, which users never name. Its packages are headers alone.
labyrinth_add_library(detail PUBLIC labyrinth::core)
labyrinth_add_layer(text IN detail USES platform)
target_include_directories(layer_text SYSTEM PUBLIC ${LABYRINTH_TEXT_HEADERS})
labyrinth_add_layer(map IN detail USES text grid)

labyrinth_add_library(formats PUBLIC labyrinth::detail
  PRIVATE PNG::PNG JPEG::JPEG ZLIB::ZLIB zstd::libzstd pugixml::pugixml yaml-cpp::yaml-cpp)
labyrinth_add_layer(formats IN formats USES map
  PACKAGES PNG::PNG JPEG::JPEG ZLIB::ZLIB zstd::libzstd pugixml::pugixml yaml-cpp::yaml-cpp
           nlohmann_json::nlohmann_json)

labyrinth_add_library(picture PUBLIC labyrinth::detail PRIVATE PNG::PNG)
labyrinth_add_layer(picture IN picture USES text grid PACKAGES PNG::PNG)

# What the program and the bindings share. It has no public header.
labyrinth_add_library(query PUBLIC labyrinth::formats labyrinth::picture)
labyrinth_add_layer(judge IN query USES text grid)
labyrinth_add_layer(query IN query USES formats picture judge)
target_include_directories(layer_query SYSTEM PRIVATE ${LABYRINTH_CONFIG_HEADERS})
labyrinth_add_layer(check IN query USES query)
# Smaller code loads sooner, and only the files that write long lists repay more optimising.
target_compile_options(layer_query PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_options(layer_check PRIVATE $<$<CONFIG:Release>:-O1>)
set_source_files_properties(query/output/writer.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
