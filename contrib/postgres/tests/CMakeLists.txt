add_server_module(oracles oracles.c)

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

# postgres_test(NAME SCRIPT)
function(postgres_test name script)
  add_test(NAME postgres/${name}
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh ${pg_bindir} ${PROJECT_BINARY_DIR}/modules
            $<TARGET_FILE:hotloop_cli> ${CMAKE_C_COMPILER})
  set_tests_properties(postgres/${name} PROPERTIES LABELS postgres SKIP_RETURN_CODE 77)
  if(script MATCHES "differential|exports|standing_aside|regression") # the longest start first
    set_tests_properties(postgres/${name} PROPERTIES COST 30)
  endif()
endfunction()

foreach(test wal refusals oracles)
  postgres_test(${test} ${test})
endforeach()
if(HOTLOOP_INSTALL AND NOT no_deb)
  postgres_test(package package)
endif()
add_test(NAME postgres/versions COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/versions.sh ${CMAKE_COMMAND})
set_tests_properties(postgres/versions PROPERTIES LABELS postgres)
if(NOT TARGET hotloop_copy)
  return()
endif()

add_server_module(neighbour copy/neighbour.c)
add_server_module(own_zone_sets copy/own_zone_sets.c)
add_copy_module(wrong_server_copy copy/wrong_server.c)
wrap(wrong_server_copy InputFunctionCall ReceiveFunctionCall NextCopyFrom OutputFunctionCall
     SendFunctionCall fwrite)
foreach(layout shifted swapped)
  add_copy_module(${layout}_copy)
  target_compile_options(${layout}_copy PRIVATE -O0) # it only has to stand aside
  target_include_directories(${layout}_copy SYSTEM BEFORE PRIVATE copy/${layout})
endforeach()
foreach(test differential standing_aside neighbours pgaudit)
  postgres_test(copy/${test} copy/${test})
endforeach()
if(pg_major EQUAL 18)
  postgres_test(copy/exports copy/exports)
endif()
if(HOTLOOP_TESTS_POSTGRES_REGRESSION)
  postgres_test(regression regression)
endif()

# The server isn't instrumented, so it has to preload the runtime, which GCC has as a library.
# Version 18 runs all of the module's code.
if(pg_major EQUAL 18 AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  add_copy_module(sanitized_copy copy/exact_memory.c)
  wrap(sanitized_copy MemoryContextAlloc palloc repalloc_extended pfree)
  target_compile_options(sanitized_copy PRIVATE -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(sanitized_copy PRIVATE -fsanitize=address,undefined)
  postgres_test(copy/sanitized copy/differential)
  postgres_test(copy/sanitized_exports copy/exports)
  set_tests_properties(postgres/copy/sanitized postgres/copy/sanitized_exports
                       PROPERTIES ENVIRONMENT SANITIZED=1)
  if(HOTLOOP_TESTS_POSTGRES_REGRESSION)
    postgres_test(sanitized_regression regression)
    set_tests_properties(postgres/sanitized_regression PROPERTIES ENVIRONMENT SANITIZED=1)
    repeats(postgres/sanitized_regression)
  endif()
endif()
