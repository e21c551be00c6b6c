if(TARGET labyrinth_judge)
  labyrinth_add_test(judge EACH_BACKEND LIBRARIES labyrinth::judge
    SOURCES answers_test.cpp generate_test.cpp reading_test.cpp streaming_test.cpp verify_test.cpp)
endif()

if(TARGET labyrinth_cli)
  find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
  add_test(NAME judge_commands COMMAND Python3::Interpreter -B -m unittest test_commands
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(judge_commands PROPERTIES ENVIRONMENT
    "LABYRINTH_PROGRAM=$<TARGET_FILE:labyrinth_cli>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
endif()
