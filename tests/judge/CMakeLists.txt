if(TARGET labyrinth_query)
  labyrinth_add_test(judge EACH_BACKEND SLOW_TWINS LIBRARIES labyrinth::query
    SOURCES answers_test.cpp generate_test.cpp progress_test.cpp reading_test.cpp
            streaming_test.cpp verify_test.cpp)
endif()
