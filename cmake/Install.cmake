# The program, the headers, the libraries and find_package(labyrinth), and packages of them.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/labyrinth)
set(libraries core formats picture)
set(private_libraries detail)
set(absent_headers "^$")
if(LABYRINTH_CORE_ONLY)
  set(libraries core)
  set(private_libraries "")
  set(absent_headers "/(map|picture)\\.hpp$")
endif()
if(TARGET labyrinth_c)
  list(APPEND libraries c)
  file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
       ${CMAKE_INSTALL_PREFIX})
  configure_file(bindings/c/labyrinth.pc.in labyrinth.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/labyrinth.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
else()
  string(APPEND absent_headers "|/labyrinth\\.h$")
endif()

# One export for each library, so that a user of the core needs none of the others' packages.
foreach(library ${libraries} ${private_libraries})
  install(TARGETS labyrinth_${library} EXPORT labyrinth-${library}
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT labyrinth-${library} NAMESPACE labyrinth:: DESTINATION ${package_dir})
endforeach()
if(TARGET labyrinth_query)
  # Only for building the bindings against this very build, so it is in no package.
  install(TARGETS labyrinth_query EXPORT labyrinth-query COMPONENT internal EXCLUDE_FROM_ALL)
  install(EXPORT labyrinth-query NAMESPACE labyrinth:: DESTINATION ${package_dir}
          COMPONENT internal EXCLUDE_FROM_ALL)
endif()
install(DIRECTORY include/labyrinth TYPE INCLUDE REGEX ${absent_headers} EXCLUDE)
install(FILES LICENSE TYPE DOC)
if(TARGET labyrinth_cli)
  install(TARGETS labyrinth_cli)
endif()

configure_file(cmake/labyrinth-config.cmake.in labyrinth-config.cmake @ONLY)
write_basic_package_version_file(labyrinth-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/labyrinth-config.cmake
              ${PROJECT_BINARY_DIR}/labyrinth-config-version.cmake cmake/Findzstd.cmake
        DESTINATION ${package_dir})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_VENDOR Labyrinth)
  set(CPACK_PACKAGE_CONTACT "The Labyrinth project")
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES "/\\\\.(git|venv)/" "^${PROJECT_SOURCE_DIR}/(build[^/]*|dist)/")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS
      "libjpeg-dev, libpng-dev, libpugixml-dev, libyaml-cpp-dev, libzstd-dev, zlib1g-dev")
  include(CPack)
endif()
