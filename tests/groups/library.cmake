# Every function against the reference, on each row that the CPU can run.
library_tests("" ${best_cpu})
if(machine STREQUAL wasm32)
  hotloop_test(broken/guard_page FAILS_WITH "memory access out of bounds"
               COMMAND test_broken --filter broken/guard_page)
else()
  set_property(TEST threads APPEND PROPERTY LABELS threads)
endif()

hotloop_test_objects(choose_objects dispatch/choose.c ../src/choose.c)
hotloop_test_program(test_choose hotloop choose_objects)
hotloop_test(choose COMMAND test_choose)

if(HOTLOOP_ARCH MATCHES "^(x86|arm64)$" AND NOT BUILD_SHARED_LIBS AND NOT HOTLOOP_BUILT_BACKENDS STREQUAL slice4)
  hotloop_test_objects(long_kernel_objects dispatch/long_kernels.c)
  hotloop_test_program(test_long_kernels hotloop long_kernel_objects)
  hotloop_test(long_kernels ${best_cpu} COMMAND test_long_kernels)
endif()

if(NOT slow_build AND NOT machine STREQUAL wasm32)
  hotloop_test(footprint ${best_cpu} COMMAND test_suites --filter footprint/*)
endif()

if(HOTLOOP_ARCH MATCHES "x86|arm64" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  if(NOT HOTLOOP_SEALED_PROBE)
    skipped(probes "this build has no cpu_features to hold its own probe against")
  elseif(BUILD_SHARED_LIBS)
    skipped(probes "a shared library hides its probes")
  else()
    hotloop_test(probes ${best_cpu} COMMAND test_suites --filter probes/*)
  endif()
endif()

# The checked-in tables must be what the code derives, in either byte order.
set(tables ${PROJECT_SOURCE_DIR}/src/constants/tables.c)
add_executable(generate_tables ../tools/generate_tables.c ../src/constants/derive.c)
target_include_directories(generate_tables PRIVATE ../src)
set(generate ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:generate_tables>)
add_custom_target(update_tables COMMAND ${generate} > ${tables} DEPENDS generate_tables)
add_test(NAME tables COMMAND sh -c "\"$@\" | tr -d '\r' | cmp - \"$0\"" ${tables} ${generate})

foreach(program calls_1_0 calls_1_1 calls_1_2)
  add_executable(${program} released/${program}.c)
  target_link_libraries(${program} PRIVATE hotloop)
  hotloop_test(released/${program} ${best_cpu} COMMAND ${program})
endforeach()
