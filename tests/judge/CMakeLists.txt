if(TARGET labyrinth_judge)
  labyrinth_add_test(judge EACH_BACKEND LIBRARIES labyrinth::judge
    SOURCES answers_test.cpp generate_test.cpp reading_test.cpp streaming_test.cpp verify_test.cpp)
endif()
