# Labyrinth as other projects get it. A sanitized library would not link into a plain program.
if(NOT LABYRINTH_INSTALL OR NOT TARGET labyrinth_cli OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

foreach(way installed archive fetched missing)
  add_test(NAME package_${way}
           COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/try.sh ${way} ${PROJECT_BINARY_DIR})
  set_tests_properties(package_${way} PROPERTIES ENVIRONMENT
    "CMAKE=${CMAKE_COMMAND};CPACK=${CMAKE_CPACK_COMMAND};CXX=${CMAKE_CXX_COMPILER}")
endforeach()
# It compiles the core anew, so it should start early.
set_tests_properties(package_fetched PROPERTIES COST 100)
