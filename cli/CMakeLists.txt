file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(labyrinth_cli ${sources})
labyrinth_configure(labyrinth_cli)
labyrinth_unite(labyrinth_cli)
set_target_properties(labyrinth_cli PROPERTIES
  OUTPUT_NAME labyrinth RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
labyrinth_use_layers(labyrinth_cli check)
target_link_libraries(labyrinth_cli PRIVATE labyrinth::query CLI11::CLI11)
# Smaller code loads sooner.
target_compile_options(labyrinth_cli PRIVATE $<$<CONFIG:Release>:-O1>)

# The manual page and the completions are the program's own output.
include(GNUInstallDirs)
function(labyrinth_install_printed file destination)
  set(path ${CMAKE_CURRENT_BINARY_DIR}/${file})
  add_custom_command(OUTPUT ${path} COMMAND labyrinth_cli ${ARGN} > ${path} DEPENDS labyrinth_cli)
  add_custom_target(labyrinth_printed_${file} ALL DEPENDS ${path})
  install(FILES ${path} DESTINATION ${destination})
endfunction()

if(LABYRINTH_INSTALL AND NOT CMAKE_CROSSCOMPILING AND NOT SKBUILD)
  set(data ${CMAKE_INSTALL_DATADIR})
  labyrinth_install_printed(labyrinth.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
  labyrinth_install_printed(labyrinth.bash ${data}/bash-completion/completions completions bash)
  labyrinth_install_printed(_labyrinth ${data}/zsh/site-functions completions zsh)
  labyrinth_install_printed(labyrinth.fish ${data}/fish/vendor_completions.d completions fish)
endif()
