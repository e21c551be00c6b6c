# Finds every package that the chosen parts need, and names all the missing ones at once.
# The targets: ZLIB::ZLIB, PNG::PNG, JPEG::JPEG, zstd::libzstd, pugixml::pugixml,
# yaml-cpp::yaml-cpp, nlohmann_json::nlohmann_json, CLI11::CLI11 and GTest::gtest_main.
list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(labyrinth_missing "")
set(labyrinth_missing_debian "")

macro(labyrinth_require package debian_package)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    string(APPEND labyrinth_missing " ${package}")
    string(APPEND labyrinth_missing_debian " ${debian_package}")
  endif()
endmacro()

# Finds a package of which only the headers are used, and adds their folder to `list`.
macro(labyrinth_require_header list package header debian_package)
  find_path(LABYRINTH_HEADERS_${package} ${header} PATH_SUFFIXES utf8cpp)
  mark_as_advanced(LABYRINTH_HEADERS_${package})
  if(LABYRINTH_HEADERS_${package})
    list(APPEND ${list} ${LABYRINTH_HEADERS_${package}})
  else()
    string(APPEND labyrinth_missing " ${package}")
    string(APPEND labyrinth_missing_debian " ${debian_package}")
  endif()
endmacro()

find_package(Threads REQUIRED)
if(NOT LABYRINTH_CORE_ONLY)
  labyrinth_require_header(LABYRINTH_TEXT_HEADERS fmt fmt/format.h libfmt-dev)
  labyrinth_require_header(LABYRINTH_TEXT_HEADERS utfcpp utf8.h libutfcpp-dev)
  labyrinth_require_header(LABYRINTH_TEXT_HEADERS fast_float fast_float/fast_float.h
                           libfast-float-dev)
  labyrinth_require_header(LABYRINTH_CONFIG_HEADERS tomlplusplus toml++/toml.h
                           libtomlplusplus-dev)
  labyrinth_require(ZLIB zlib1g-dev)
  labyrinth_require(PNG libpng-dev)
  labyrinth_require(JPEG libjpeg-dev)
  labyrinth_require(zstd libzstd-dev)
  labyrinth_require(pugixml libpugixml-dev)
  labyrinth_require(yaml-cpp libyaml-cpp-dev)
  labyrinth_require(nlohmann_json nlohmann-json3-dev)
  if(LABYRINTH_BUILD_CLI)
    labyrinth_require(CLI11 libcli11-dev)
  endif()
endif()
if(LABYRINTH_BUILD_TESTS)
  labyrinth_require(GTest libgtest-dev)
endif()

if(labyrinth_missing)
  message(FATAL_ERROR
    "Labyrinth needs packages that were not found:${labyrinth_missing}\n"
    "On Debian or Ubuntu:\n"
    "  sudo apt-get install${labyrinth_missing_debian}\n"
    "-DLABYRINTH_CORE_ONLY=ON builds the questions alone, which need no other library.")
endif()

# Before 0.8, yaml-cpp's target had no namespace.
if(TARGET yaml-cpp AND NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
