find_package(Threads REQUIRED)
hotloop_test_objects(compare_objects compare.c)
hotloop_test_program(test_compat hotloop compare_objects)
build_for_tests(test_compat)
target_link_libraries(test_compat PRIVATE ${CMAKE_DL_LIBS})

foreach(test libraries google programs environment offsets leveldb)
  add_test(NAME compat/${test}
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${test}.sh ${PROJECT_BINARY_DIR} $<TARGET_FILE:${core}>)
  set_tests_properties(compat/${test} PROPERTIES LABELS compat SKIP_RETURN_CODE 77)
endforeach()
