# Each file of tests/groups adds one group of tests. scripts/test takes its lists from targets.txt.
option(HOTLOOP_TEST_VARIANTS "Also test LTO, emulated CPUs, the machine code and packaging" ON)

include(harness/machine.cmake)
if(HOTLOOP_NO_PROGRAMS AND NOT machine MATCHES "^(wasm32|cortex-m.*)$")
  message(STATUS "hotloop leaves out the tests: ${HOTLOOP_NO_PROGRAMS}")
  return()
elseif(missing AND BUILD_TESTING STREQUAL AUTO)
  message(STATUS "hotloop leaves out the tests: ${missing}")
  return()
elseif(missing)
  message(FATAL_ERROR "BUILD_TESTING asks for the tests, but ${missing}.")
endif()

if(machine MATCHES ^cortex-m) # which has no C library, and so none of the harness
  include(groups/firmware.cmake)
  return()
endif()
include(harness/harness.cmake)
include(harness/cpus.cmake)

separate_arguments(groups UNIX_COMMAND "${HOTLOOP_TEST_GROUPS}")
if(NOT groups AND machine STREQUAL wasm32)
  set(groups library)
elseif(NOT groups)
  set(groups library command)
  if(NOT CMAKE_CROSSCOMPILING)
    list(APPEND groups lists formats)
  endif()
  if(HOTLOOP_TEST_VARIANTS)
    list(APPEND groups cpus lto machine-code packaging forbidding)
  endif()
  if(HOTLOOP_TEST_VARIANTS AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND groups signals plain tools x86-rows tune huge older-x86 bochs portability package-managers)
  endif()
  if(HOTLOOP_BUILD_COMPAT)
    list(APPEND groups compat)
  endif()
  if(HOTLOOP_BUILD_POSTGRES)
    list(APPEND groups postgres)
  endif()
endif()

# The programs that several groups use.
set(suites kernels bounds networks known_answers models operations batch scan splitter constants
    inline_form dispatch)
set(suite_sources crc/kernels.c crc/bounds.c crc/networks.c crc/known_answers.c models/models.c
    models/operations.c models/batch.c scan/scan.c ../contrib/postgres/splitter.c
    ../contrib/postgres/tests/split_rows.c constants/networks.c dispatch/dispatch.c)
set(crash_report "Crashing: 1")
if(machine STREQUAL wasm32) # which has no threads or signals, and one process for all tests
  set(crash_report "RuntimeError: unreachable")
else()
  list(APPEND suites threads)
  list(APPEND suite_sources dispatch/threads.c machine_code/footprint.c)
endif()
hotloop_test_objects(suite_objects ${suite_sources} crc/inline.c
                     $<$<EQUAL:${CMAKE_SIZEOF_VOID_P},8>:crc/huge.c>)
hotloop_test_program(test_suites hotloop suite_objects)
hotloop_test_objects(constructor_objects dispatch/constructor.c)
hotloop_test_program(test_constructor hotloop constructor_objects)
hotloop_test_objects(broken_objects harness/broken.c)
hotloop_test_program(test_broken hotloop broken_objects)
hotloop_test_objects(cpu_objects dispatch/cpu.c)
add_subdirectory(plain)

if(HOTLOOP_ARCH STREQUAL x86 AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set_source_files_properties(crc/inline.c PROPERTIES COMPILE_OPTIONS -msse4.2)
elseif(HOTLOOP_ARCH STREQUAL arm64)
  set_source_files_properties(crc/inline.c PROPERTIES COMPILE_OPTIONS -march=armv8-a+crc)
endif()

# library_tests(PREFIX arguments-for-hotloop_test...)
function(library_tests prefix)
  foreach(suite ${suites})
    hotloop_test(${prefix}${suite} ${ARGN} COMMAND test_suites --filter ${suite}/*)
  endforeach()
  hotloop_test(${prefix}constructor ${ARGN} COMMAND test_constructor)
  hotloop_test(${prefix}broken/assertion ${ARGN} FAILS_WITH "failing on purpose"
               COMMAND test_broken --filter broken/assertion)
  hotloop_test(${prefix}broken/crash ${ARGN} FAILS_WITH ${crash_report}
               COMMAND test_broken --filter broken/crash)
endfunction()

# A group's name is also a label of its tests.
foreach(group ${groups})
  get_directory_property(earlier TESTS)
  include(groups/${group}.cmake)
  get_directory_property(added TESTS)
  list(REMOVE_ITEM added "" ${earlier})
  set_property(TEST ${added} APPEND PROPERTY LABELS ${group})
endforeach()

if(CMAKE_CROSSCOMPILING_EMULATOR STREQUAL wine)
  add_test(NAME wine/start COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/harness/wine.sh start)
  add_test(NAME wine/stop COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/harness/wine.sh stop)
  get_directory_property(tests TESTS)
  set_property(TEST ${tests} APPEND PROPERTY ENVIRONMENT
               WINEPREFIX=${PROJECT_BINARY_DIR}/wine WINEDEBUG=-all WINEPATH=${PROJECT_BINARY_DIR})
  list(FILTER tests EXCLUDE REGEX ^wine/)
  set_tests_properties(${tests} PROPERTIES FIXTURES_REQUIRED wine)
  set_tests_properties(wine/start PROPERTIES FIXTURES_SETUP wine)
  set_tests_properties(wine/stop PROPERTIES FIXTURES_CLEANUP wine)
endif()

# Starting the longest first keeps every core busy to the end.
get_directory_property(longest TESTS)
list(FILTER longest INCLUDE REGEX "^(packaging|forbidding|huge|cli/scale|tune/trial)")
set_property(TEST ${longest} PROPERTY COST 30)
set_property(TEST ${longest} APPEND PROPERTY LABELS slow)
