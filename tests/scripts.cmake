# The tests that are shell scripts: the command, the machine code and the packaging.

function(script_test name script)
  add_test(NAME ${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  if(HOTLOOP_ARCH STREQUAL arm64)
    # One of the CPUs on which Debian's cpu_features would print to stdout.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QEMU_CPU=neoverse-n1)
  endif()
endfunction()

if(TARGET hotloop_cli)
  # Starting an emulator is slow, so the tests that start the command often run on one target of
  # each kind: Windows, musl, 32 bits and big-endian.
  set(command_tests sum reading peers)
  if(NOT CMAKE_CROSSCOMPILING OR HOTLOOP_ARCH MATCHES "x86|generic|sparc")
    list(APPEND command_tests usage check lists cloud trees)
  endif()
  if(NOT CMAKE_CROSSCOMPILING)
    list(APPEND command_tests damage guessing refresh)
    file(GLOB format_tests formats/*.c)
    hotloop_test_objects(format_objects ${format_tests})
    target_link_libraries(format_objects PRIVATE hotloop_cli_settings)
    add_executable(test_formats)
    target_link_libraries(test_formats PRIVATE format_objects hotloop_cli_parts test_runner)
    hotloop_test(cli/formats COMMAND test_formats)
  endif()
  set(has_converters 1)
  if(CMAKE_CROSSCOMPILING AND CMAKE_C_COMPILER MATCHES linux-gnu)
    set(has_converters 0)
  endif()
  if(HOTLOOP_TEST_VARIANTS AND NOT CMAKE_CROSSCOMPILING AND NOT slow_build)
    list(APPEND command_tests scale interrupted systems)
  endif()
  if(WIN32)
    list(APPEND command_tests windows)
  endif()
  foreach(test ${command_tests})
    script_test(cli/${test} cli/${test} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:hotloop_cli>)
    set_property(TEST cli/${test} APPEND PROPERTY ENVIRONMENT
                 UTF8PROC=$<BOOL:${HOTLOOP_USES_UTF8PROC}> CONVERTERS=${has_converters})
  endforeach()
  if(WIN32)
    add_executable(on_ram_disk cli/ram_disk_windows.c ../cli/commands/main.c)
    target_link_libraries(on_ram_disk PRIVATE hotloop_cli_parts -static)
    set_property(TEST cli/windows APPEND PROPERTY ENVIRONMENT ON_RAM_DISK=$<TARGET_FILE:on_ram_disk>)
  else()
    script_test(released/lists released/lists ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:hotloop_cli>)
    set_property(TEST released/lists APPEND PROPERTY ENVIRONMENT CONVERTERS=${has_converters})
  endif()
  set_tests_properties(cli/reading PROPERTIES LABELS threads)
endif()

if(NOT HOTLOOP_TEST_VARIANTS)
  return()
endif()

if(NOT CMAKE_CROSSCOMPILING)
  script_test(contract/mistakes contract/mistakes ${CMAKE_C_COMPILER})
  script_test(ledger harness/ledger)
endif()

# A toolchain file lists the assembler's flag for its baseline, and for each file that needs more.
if(HOTLOOP_ARCH STREQUAL x86 AND NOT CMAKE_CROSSCOMPILING)
  set(base -march=generic64)
  set(avx2 ${base}+pclmul+avx2+bmi+bmi2)
  set(avx512 ${avx2}+avx512f+avx512vl+avx512bw)
  set(assembler_flags ${base}+xsave sse42=${base}+sse4.2 pclmul=${base}+sse4.2+pclmul
      scan_avx2=${avx2} xors_avx2=${avx2} pclmul_avx2=${avx2} pclmul_half_rate=${avx2}
      avx512=${avx512} xors_avx512=${avx512}
      vpclmul256=${avx2}+vpclmulqdq vpclmul256_fast=${avx2}+vpclmulqdq
      vpclmul512=${avx512}+vpclmulqdq vpclmul512_fast=${avx512}+vpclmulqdq)
endif()
if(test_every_backend AND assembler_flags AND NOT BUILD_SHARED_LIBS AND NOT slow_build AND NOT CMAKE_C_FLAGS)
  string(REGEX REPLACE "objdump$" "" tool_prefix ${CMAKE_OBJDUMP})
  script_test(instructions machine_code/instructions ${tool_prefix} $<TARGET_FILE:hotloop>
              ${assembler_flags})
endif()
if(HOTLOOP_ARCH STREQUAL riscv AND best_cpu MATCHES "CPU;rv64$")
  list(GET best_cpu 1 qemu10)
  script_test(alignment machine_code/alignment ${CMAKE_C_COMPILER} ${qemu10} rv64)
endif()

if(CMAKE_CROSSCOMPILING)
  script_test(packaging/cross packaging/cross
              ${CMAKE_TOOLCHAIN_FILE} ${CMAKE_CROSSCOMPILING_EMULATOR})
elseif(TARGET hotloop_cli AND HOTLOOP_INSTALL)
  script_test(packaging/static packaging/installed OFF)
  script_test(packaging/shared packaging/installed ON)
  script_test(packaging/subproject packaging/subproject)
  script_test(packaging/configure packaging/configure)
  script_test(packaging/archives packaging/archives ${PROJECT_BINARY_DIR})
  script_test(packaging/documented packaging/documented ${PROJECT_BINARY_DIR})
  # Installing writes a manifest into the build folder.
  set_tests_properties(packaging/archives packaging/documented PROPERTIES RESOURCE_LOCK install)
  if(test_every_backend AND HOTLOOP_ARCH STREQUAL x86 AND NOT BUILD_SHARED_LIBS)
    include(portability/tests.cmake)
  endif()
endif()
