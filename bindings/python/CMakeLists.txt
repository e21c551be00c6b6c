# The Python package. For a wheel it builds the libraries and the program too. Otherwise it links
# against an installed copy, which is how run-tests avoids compiling them a second time.
cmake_minimum_required(VERSION 3.22)
project(labyrinth_python LANGUAGES CXX)

set(repository ${CMAKE_CURRENT_SOURCE_DIR}/../..)
cmake_path(NORMAL_PATH repository)
if(SKBUILD)
  set(LABYRINTH_BUILD_CLI ON)
  add_subdirectory(${repository} library)
else()
  find_package(labyrinth REQUIRED COMPONENTS formats picture)
  include(${labyrinth_DIR}/labyrinth-query.cmake)
  include(${repository}/cmake/Targets.cmake)
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB native CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(labyrinth_python NB_SUPPRESS_WARNINGS NB_DOMAIN labyrinth ${native})
labyrinth_configure(labyrinth_python)
target_include_directories(labyrinth_python PRIVATE ${repository}/src)
target_link_libraries(labyrinth_python PRIVATE labyrinth::query)
if(NOT APPLE)
  # Exporting none of the libraries' symbols makes calls between them direct.
  target_link_options(labyrinth_python PRIVATE LINKER:--exclude-libs,ALL)
endif()

set(package ${CMAKE_CURRENT_BINARY_DIR}/labyrinth)
set_target_properties(labyrinth_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})

if(SKBUILD)
  install(TARGETS labyrinth_python LIBRARY DESTINATION labyrinth COMPONENT wheel)
  install(TARGETS labyrinth_cli RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel)
else()
  # Links to the sources make the build folder a place to import the package from.
  file(MAKE_DIRECTORY ${package})
  file(GLOB sources CONFIGURE_DEPENDS labyrinth/*.py labyrinth/*.pyi labyrinth/py.typed)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME)
    file(CREATE_LINK ${source} ${package}/${name} SYMBOLIC)
  endforeach()
endif()
