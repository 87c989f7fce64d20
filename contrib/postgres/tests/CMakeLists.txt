add_server_module(oracles oracles.c)
add_server_module(neighbour copy/neighbour.c)

# The real modules, altered. Their calls of a wrapped function go to __wrap_<function>.
function(wrap module)
  foreach(function ${ARGN})
    target_link_options(${module} PRIVATE LINKER:--wrap=${function})
  endforeach()
endfunction()

add_server_module(wrong_kernel ../hotloop_wal.c wrong_kernel.c)
wrap(wrong_kernel hotloop_crc32c_raw_kernel)
add_server_module(no_pointer ../hotloop_wal.c no_pointer.c)
wrap(no_pointer dlsym)

add_copy_module(wrong_input_copy copy/wrong_input.c)
wrap(wrong_input_copy InputFunctionCall)
add_copy_module(shifted_copy)
target_include_directories(shifted_copy SYSTEM BEFORE PRIVATE copy/shifted)
add_server_module(unknown_server_copy ../copy/module.c)

# postgres_test(NAME SCRIPT)
function(postgres_test name script)
  add_test(NAME postgres/${name}
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh ${pg_bindir} ${PROJECT_BINARY_DIR}/modules
            $<TARGET_FILE:hotloop_cli> ${CMAKE_C_COMPILER})
  set_tests_properties(postgres/${name} PROPERTIES LABELS postgres SKIP_RETURN_CODE 77)
endfunction()

if(HOTLOOP_TESTS_POSTGRES_REGRESSION)
  postgres_test(regression regression)
endif()
foreach(test wal refusals oracles)
  postgres_test(${test} ${test})
endforeach()
if(copy_sources)
  postgres_test(copy/differential copy/differential)
  postgres_test(copy/standing_aside copy/standing_aside)
endif()

# The server isn't instrumented, so it has to preload the runtime, which GCC has as a library.
# Version 18 runs all of the module's code.
if(copy_sources AND pg_major EQUAL 18 AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  add_copy_module(sanitized_copy copy/exact_memory.c)
  wrap(sanitized_copy MemoryContextAlloc palloc pfree)
  target_compile_options(sanitized_copy PRIVATE -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(sanitized_copy PRIVATE -fsanitize=address,undefined)
  postgres_test(copy/sanitized copy/differential)
  set_tests_properties(postgres/copy/sanitized PROPERTIES ENVIRONMENT SANITIZED=1)
endif()
