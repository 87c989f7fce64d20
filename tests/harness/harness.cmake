# Building test programs, and running them natively or under QEMU.
if(machine STREQUAL wasm32)
  add_library(Threads::Threads INTERFACE IMPORTED) # there are none
  add_link_options(LINKER:--stack-first LINKER:-z,stack-size=1048576) # an overflow then traps
else()
  find_package(Threads REQUIRED)
endif()

# The tests take the thresholds' names from their header, and the sizes from the tunings, so that a new one can't be forgotten.
set(thresholds ${PROJECT_SOURCE_DIR}/src/kernels/thresholds.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${thresholds})
file(STRINGS ${thresholds} names REGEX "^ *[A-Z][A-Z0-9_]* =")
list(TRANSFORM names REPLACE " *([A-Z0-9_]+) =.*" "\\1")
file(GLOB tunings ${PROJECT_SOURCE_DIR}/src/${HOTLOOP_ARCH}/tunings.h)
foreach(file ${tunings})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(REGEX REPLACE ".*#define EACH_TUNING" "" text "${text}")
  string(REGEX MATCHALL ", *[0-9][^,]*" sizes "${text}")
  list(TRANSFORM sizes REPLACE "^, *" "")
  list(REMOVE_DUPLICATES sizes)
  list(APPEND names ${sizes})
endforeach()
list(JOIN names ", " names)
file(CONFIGURE OUTPUT each_threshold.h CONTENT "#define EACH_THRESHOLD ${names}\n")

add_library(test_settings INTERFACE)
target_compile_definitions(test_settings INTERFACE _GNU_SOURCE ${HOTLOOP_DEFINITIONS})
target_include_directories(test_settings INTERFACE support . ${CMAKE_CURRENT_BINARY_DIR}
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)

add_library(standin_runner STATIC EXCLUDE_FROM_ALL harness/standin/runner.c)
target_include_directories(standin_runner PUBLIC harness/standin)
target_link_libraries(standin_runner PUBLIC test_settings)

if(uses_standin)
  add_library(test_runner ALIAS standin_runner)
else()
  add_library(test_runner OBJECT EXCLUDE_FROM_ALL harness/emulated_exec.c)
  target_include_directories(test_runner SYSTEM PUBLIC ${CRITERION_INCLUDE_DIR})
  target_link_libraries(test_runner PUBLIC ${CRITERION_LIBRARY} test_settings)
endif()

# hotloop_test_objects(NAME SOURCE...): compiled once, for any variant of the library.
function(hotloop_test_objects name)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name} PRIVATE test_runner)
endfunction()

set(support_sources first_calls.c reference.c subject.c support.c)
if(WIN32)
  list(APPEND support_sources system_windows.c)
  target_link_options(test_settings INTERFACE -static)
elseif(machine STREQUAL wasm32)
  list(APPEND support_sources system_wasi.c)
else()
  list(APPEND support_sources system_posix.c)
endif()
list(TRANSFORM support_sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/support/)
hotloop_test_objects(test_support ${support_sources})

# A static library's internal names can be linked to, and then support/backends.c uses them.
function(hotloop_let_see_rows name library)
  get_target_property(type ${library} TYPE)
  if(type STREQUAL STATIC_LIBRARY)
    target_compile_definitions(${name} PRIVATE
      TESTS_SEE_ROWS $<TARGET_PROPERTY:${library},COMPILE_DEFINITIONS>)
  endif()
endfunction()

function(build_for_tests program)
  set_target_properties(${program} PROPERTIES EXCLUDE_FROM_ALL OFF)
endfunction()

# hotloop_test_program(NAME LIBRARY OBJECTS): it is built if a test runs it.
function(hotloop_test_program name library objects)
  add_executable(${name} EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/support/backends.c)
  hotloop_let_see_rows(${name} ${library})
  target_link_libraries(${name} PRIVATE
    ${objects} test_support test_runner ${library} Threads::Threads)
  get_target_property(lto ${library} INTERPROCEDURAL_OPTIMIZATION)
  if(lto)
    set_target_properties(${name} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
  endif()
endfunction()

if(NOT CMAKE_BUILD_TYPE MATCHES Rel OR CMAKE_C_FLAGS MATCHES -fsanitize)
  set(slow_build ON)
endif()

if(CMAKE_C_FLAGS MATCHES -fsanitize=address)
  # ASan checks these accesses too, and UBSan's checks of each in an unrolled kernel take minutes to compile.
  set(checks_of_kernels -fno-sanitize=null,object-size,pointer-overflow,bounds
      -fno-sanitize-address-use-after-scope)
  set(kernels ${HOTLOOP_SOURCES})
  list(FILTER kernels INCLUDE REGEX "/src/(${HOTLOOP_ARCH}/|generic/xors)")
  list(FILTER kernels EXCLUDE REGEX "/(probe|cores)\\.c$")
  set_property(SOURCE ${kernels} DIRECTORY .. APPEND PROPERTY COMPILE_OPTIONS ${checks_of_kernels})
endif()

# Only CRC-32 on Zen 3 changes its method above this, and slow runs leave that to others.
set(up_to_a_megabyte HOTLOOP_TEST_LONGEST=1100000)

# skipped(NAME REASON [LABEL...]): a test of what can't run here shows up so, with the reason.
function(skipped name reason)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION skipped LABELS "${ARGN}")
endfunction()

# repeats(TEST...): another test makes the same kind of check, so `scripts/test all` leaves these out.
function(repeats)
  set_property(TEST ${ARGN} APPEND PROPERTY LABELS repeat)
endfunction()

# In a group's file: group_needs(REASON CONDITION...) ends it there, unless the condition holds.
macro(group_needs reason)
  if(NOT (${ARGN}))
    skipped(${group} "it needs ${reason}")
    return()
  endif()
endmacro()

# script_test(NAME SCRIPT ARGUMENT...): the script exits with 77 if it is skipped.
function(script_test name script)
  add_test(NAME ${name} COMMAND sh ${PROJECT_SOURCE_DIR}/tests/${script}.sh ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  if(HOTLOOP_ARCH STREQUAL arm64)
    # One of the CPUs on which Debian's cpu_features would print to stdout.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QEMU_CPU=neoverse-n1)
  endif()
endfunction()

# Runs those scripts on the command. Debian's cross sysroots lack glibc's converters of text.
function(command_tests)
  set(has_converters 1)
  if(CMAKE_CROSSCOMPILING AND CMAKE_C_COMPILER MATCHES linux-gnu)
    set(has_converters 0)
  endif()
  foreach(test ${ARGN})
    script_test(${test} ${test} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:hotloop_cli>)
    set_property(TEST ${test} APPEND PROPERTY ENVIRONMENT
                 UTF8PROC=$<BOOL:${HOTLOOP_USES_UTF8PROC}> CONVERTERS=${has_converters})
  endforeach()
endfunction()

# hotloop_test(NAME [QEMU path] [CPU model] [ROOT folder] [FAILS_WITH pattern] [LABELS ...] [ENV ...]
#              COMMAND program argument...)
function(hotloop_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "QEMU;CPU;ROOT;FAILS_WITH" "LABELS;ENV;COMMAND")
  list(POP_FRONT test_COMMAND program)
  build_for_tests(${program})
  set(command $<TARGET_FILE:${program}> ${test_COMMAND})
  set(how natively)
  if(NOT test_QEMU AND CMAKE_CROSSCOMPILING_EMULATOR)
    set(test_QEMU ${HOTLOOP_QEMU})
  endif()
  if(test_QEMU)
    # Criterion's workers inherit these variables; they would not inherit flags.
    list(PREPEND command ${test_QEMU})
    list(APPEND test_ENV HOTLOOP_TEST_QEMU=${test_QEMU})
    if(NOT test_ROOT)
      set(test_ROOT ${target_root})
    endif()
    if(test_ROOT)
      list(APPEND test_ENV QEMU_LD_PREFIX=${test_ROOT} QEMU_SET_ENV=${target_environment})
    endif()
    list(APPEND test_LABELS emulated)
    set(how "under QEMU")
    if(WIN32)
      set(how "under Wine")
    elseif(machine STREQUAL wasm32)
      set(how "under Node")
    endif()
  endif()
  if(test_CPU)
    list(APPEND test_ENV QEMU_CPU=${test_CPU})
  endif()
  if((test_QEMU AND NOT machine STREQUAL wasm32) OR slow_build)
    list(PREPEND test_ENV HOTLOOP_TEST_FEWER=1 ${up_to_a_megabyte}) # a test's own limit wins
  endif()
  if(test_FAILS_WITH)
    list(PREPEND command sh ${PROJECT_SOURCE_DIR}/tests/harness/expect_failure.sh ${test_FAILS_WITH})
  endif()
  list(APPEND test_ENV "HOTLOOP_TEST_HOW=${how}" HOTLOOP_TEST_LEDGER=${PROJECT_BINARY_DIR}/ledger)
  add_test(NAME ${name} COMMAND ${command})
  # Criterion passes when a filter matches nothing.
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "${test_ENV}" LABELS "${test_LABELS}" FAIL_REGULAR_EXPRESSION "Tested: 0")
endfunction()
