add_server_module(oracles oracles.c)
add_server_module(split_oracle split_oracle.c ../splitter.c)
target_include_directories(split_oracle PRIVATE ..)
add_altered_module(wrong_kernel hotloop_crc32c_raw_kernel wrong_kernel.c)
add_altered_module(no_pointer dlsym no_pointer.c)

add_executable(split split.c ../splitter.c)
target_include_directories(split PRIVATE ..)
target_link_libraries(split PRIVATE hotloop::hotloop)

foreach(test wal refusals oracles splitter)
  add_test(NAME postgres/${test}
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${test}.sh ${pg_bindir} ${PROJECT_BINARY_DIR}/modules
            $<TARGET_FILE:hotloop_cli> $<TARGET_FILE:split>)
  set_tests_properties(postgres/${test} PROPERTIES LABELS postgres SKIP_RETURN_CODE 77)
endforeach()
