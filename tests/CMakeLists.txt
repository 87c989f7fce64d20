option(HOTLOOP_TEST_VARIANTS "Also test LTO, emulated CPUs, the machine code and packaging" ON)

include(harness/harness.cmake)

set(suites kernels bounds networks known_answers models operations batch scan splitter constants)
set(suite_sources crc/kernels.c crc/bounds.c crc/networks.c crc/known_answers.c models/models.c
    models/operations.c models/batch.c scan/scan.c scan/splitter.c ../contrib/postgres/splitter.c
    constants/networks.c dispatch/dispatch.c machine_code/footprint.c)
hotloop_test_objects(suite_objects ${suite_sources} crc/inline.c
                     $<$<EQUAL:${CMAKE_SIZEOF_VOID_P},8>:crc/huge.c>)
hotloop_test_program(test_suites hotloop suite_objects)
hotloop_test_objects(constructor_objects dispatch/constructor.c)
hotloop_test_program(test_constructor hotloop constructor_objects)
hotloop_test_objects(broken_objects harness/broken.c)
hotloop_test_program(test_broken hotloop broken_objects)

if(HOTLOOP_ARCH STREQUAL x86)
  set_source_files_properties(crc/inline.c PROPERTIES COMPILE_OPTIONS -msse4.2)
elseif(HOTLOOP_ARCH STREQUAL arm64)
  set_source_files_properties(crc/inline.c PROPERTIES COMPILE_OPTIONS -march=armv8-a+crc)
endif()

if(HOTLOOP_TEST_VARIANTS)
  hotloop_test_objects(choose_objects dispatch/choose.c ../src/choose.c)
  hotloop_test_program(test_choose hotloop choose_objects)
  hotloop_test(choose COMMAND test_choose)
endif()
if(HOTLOOP_SEALED_PROBE)
  set(compare_probes HOTLOOP_TEST_PROBES=1)
endif()
# These expect every backend.
if(HOTLOOP_TEST_VARIANTS AND NOT HOTLOOP_LEFT_OUT)
  set(test_every_backend ON)
  include(dispatch/cpus.cmake)
endif()

# library_tests(PREFIX arguments-for-hotloop_test...)
function(library_tests prefix)
  foreach(suite ${suites} inline_form dispatch)
    hotloop_test(${prefix}${suite} ${ARGN} COMMAND test_suites --filter ${suite}/*)
  endforeach()
  hotloop_test(${prefix}threads ${ARGN} LABELS threads COMMAND test_suites --filter threads/*)
  hotloop_test(${prefix}constructor ${ARGN} COMMAND test_constructor)
  hotloop_test(${prefix}broken/assertion ${ARGN} FAILS_WITH "failing on purpose"
               COMMAND test_broken --filter broken/assertion)
  hotloop_test(${prefix}broken/crash ${ARGN} FAILS_WITH "Crashing: 1"
               COMMAND test_broken --filter broken/crash)
endfunction()

if(CMAKE_CROSSCOMPILING)
  if(HOTLOOP_ARCH STREQUAL sparc) # whose methods don't change above this, and are slow to emulate
    list(APPEND best_cpu ENV HOTLOOP_TEST_LONGEST=70000)
  endif()
  library_tests("" ${best_cpu})
  hotloop_test(footprint ${best_cpu} COMMAND test_suites --filter footprint/*)
  if(WIN32)
    # The one target with 64-bit sizes and a 32-bit long.
    hotloop_test(huge COMMAND test_suites --filter huge/published*)
  endif()
else()
  library_tests("")
  if(best_cpu)
    library_tests(emulated/ ${best_cpu})
    unset(best_cpu)
  endif()
  if(NOT slow_build)
    hotloop_test(footprint COMMAND test_suites --filter footprint/*)
  endif()
  if(HOTLOOP_TEST_VARIANTS AND NOT slow_build AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    hotloop_test(huge COMMAND test_suites --filter huge/*)
  endif()
endif()

if(HOTLOOP_ARCH MATCHES "x86|arm64")
  if(NOT HOTLOOP_SEALED_PROBE)
    skipped(probes "this build has no cpu_features to hold its own probe against")
  elseif(BUILD_SHARED_LIBS)
    skipped(probes "a shared library hides its probes")
  else()
    hotloop_test(probes ${best_cpu} COMMAND test_suites --filter probes/*)
  endif()
endif()

# The plain-C backends are the same on every CPU. SPARC adds the other byte order and strict loads.
if((HOTLOOP_TEST_VARIANTS OR CMAKE_C_FLAGS MATCHES -fsanitize)
   AND (NOT CMAKE_CROSSCOMPILING OR HOTLOOP_ARCH STREQUAL sparc))
  add_subdirectory(plain)
endif()
if(test_every_backend AND HOTLOOP_ARCH STREQUAL x86 AND NOT BUILD_SHARED_LIBS AND NOT slow_build
   AND NOT CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_subdirectory(bochs)
endif()

# The checked-in tables must be what the code derives, in either byte order.
set(tables ${PROJECT_SOURCE_DIR}/src/constants/tables.c)
add_executable(generate_tables ../tools/generate_tables.c ../src/constants/derive.c)
target_include_directories(generate_tables PRIVATE ../src)
set(generate ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:generate_tables>)
add_custom_target(update_tables COMMAND ${generate} > ${tables} DEPENDS generate_tables)
add_test(NAME tables COMMAND sh -c "\"$@\" | tr -d '\r' | cmp - \"$0\"" ${tables} ${generate})

add_executable(calls_1_0 released/calls_1_0.c)
target_link_libraries(calls_1_0 PRIVATE hotloop)
hotloop_test(released/calls ${best_cpu} COMMAND calls_1_0)

include(scripts.cmake)
if(CMAKE_C_COMPILER_ID STREQUAL Clang AND NOT slow_build AND NOT CMAKE_CROSSCOMPILING
   AND TARGET hotloop_cli AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_subdirectory(fuzz)
endif()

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
list(FILTER longest INCLUDE REGEX "^(packaging|portability|huge|cli/scale)")
set_property(TEST ${longest} PROPERTY COST 30)
list(FILTER longest EXCLUDE REGEX ^portability)
set_property(TEST ${longest} APPEND PROPERTY LABELS slow)
