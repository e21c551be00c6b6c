# Static builds of the libraries that cmake/Dependencies.cmake looks for, for a system that has no
# packages of them. Their own build files would take several times as long, on probes and programs.
cmake_minimum_required(VERSION 3.22)
project(labyrinth_libraries LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-O2 -w -ffunction-sections -fdata-sections)
add_compile_definitions(NDEBUG)

# library(NAME FOLDER SOURCES PATTERN... HEADERS PATH...), both relative to the folder.
function(library name folder)
  cmake_parse_arguments(THE "" "" "SOURCES;HEADERS" ${ARGN})
  list(TRANSFORM THE_SOURCES PREPEND ${SOURCES}/${folder}/)
  file(GLOB sources ${THE_SOURCES})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PRIVATE ${CMAKE_INSTALL_PREFIX}/include ${SOURCES}/${folder})
  install(TARGETS ${name} EXPORT ${name}-config ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
  list(TRANSFORM THE_HEADERS PREPEND ${SOURCES}/${folder}/)
  file(COPY ${THE_HEADERS} DESTINATION ${CMAKE_INSTALL_PREFIX}/include)
endfunction()

function(package name)
  install(EXPORT ${name}-config NAMESPACE ${name}:: DESTINATION lib/cmake/${name}
          FILE ${name}Config.cmake)
endfunction()

library(z zlib HEADERS zlib.h zconf.h
        SOURCES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)

library(png libpng1.6 HEADERS png.h pngconf.h
        SOURCES png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c pngtrans.c pngw*.c)
configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt
               ${CMAKE_INSTALL_PREFIX}/include/pnglibconf.h COPYONLY)
target_compile_definitions(png PRIVATE PNG_ARM_NEON_OPT=0)

library(jpeg libjpeg-turbo HEADERS jpeglib.h jerror.h jmorecfg.h
        SOURCES j[cd]api*.c j*ari*.c j[cd]coefct.c j[cd]color.c j[cd]dctmgr.c j[cd]*huff.c jcinit.c
                j[cd]ma*.c jcomapi.c jcparam.c jcprepct.c j[cd]sample.c jdatadst.c jdatasrc.c
                jdinput.c jdmerge.c jdpostct.c jerror.c j[fi]dct*.c jmem*.c jquant?.c jsimd_none.c
                jutils.c)
function(configure_jpeg)
  set(JPEG_LIB_VERSION 62)
  set(VERSION 2)
  set(LIBJPEG_TURBO_VERSION_NUMBER 2000000)
  set(BITS_IN_JSAMPLE 8)
  set(C_ARITH_CODING_SUPPORTED ON)
  set(D_ARITH_CODING_SUPPORTED ON)
  set(MEM_SRCDST_SUPPORTED ON)
  set(INLINE inline)
  set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
  foreach(header jconfig.h jconfigint.h jversion.h)
    configure_file(${SOURCES}/libjpeg-turbo/${header}.in ${CMAKE_INSTALL_PREFIX}/include/${header})
  endforeach()
endfunction()
configure_jpeg()
target_compile_definitions(jpeg PRIVATE NO_GETENV NO_PUTENV)

library(zstd libzstd/lib SOURCES common/*.c decompress/*.c HEADERS zstd.h zstd_errors.h)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_NO_INLINE ZSTD_TRACE=0)

library(pugixml pugixml/src SOURCES pugixml.cpp HEADERS pugixml.hpp pugiconfig.hpp)
target_compile_definitions(pugixml PUBLIC PUGIXML_NO_XPATH)
package(pugixml)

library(yaml-cpp yaml-cpp SOURCES src/*.cpp HEADERS include/yaml-cpp)
target_compile_definitions(yaml-cpp PUBLIC YAML_CPP_STATIC_DEFINE)
target_compile_options(yaml-cpp PRIVATE -O1)
set_target_properties(yaml-cpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
package(yaml-cpp)

# Only the tests use these, and the C++ tests are not built for WebAssembly.
if(NOT EMSCRIPTEN)
  file(GLOB compressor ${SOURCES}/libzstd/lib/compress/*.c)
  target_sources(zstd PRIVATE ${compressor})
  set_source_files_properties(${compressor} PROPERTIES COMPILE_OPTIONS -O0)
  library(gtest googletest/googletest SOURCES src/gtest-all.cc HEADERS include/gtest)
  library(gtest_main googletest/googletest SOURCES src/gtest_main.cc)
  target_compile_options(gtest PRIVATE -O0)
endif()

# These are headers alone, so the host's serve. They are copied away from its other headers.
foreach(folder CLI fast_float fmt nlohmann toml++ utf8cpp)
  install(DIRECTORY /usr/include/${folder} DESTINATION include)
endforeach()
foreach(name CLI11 nlohmann_json)
  add_library(${name} INTERFACE)
  install(TARGETS ${name} EXPORT ${name}-config INCLUDES DESTINATION include)
  package(${name})
endforeach()
