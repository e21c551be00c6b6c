target_sources(labyrinth_core PRIVATE buffer.cpp error.cpp monitor.cpp names.cpp threads.cpp)
target_compile_definitions(labyrinth_core PRIVATE LABYRINTH_VERSION="${PROJECT_VERSION}")
