# The tests that are shell scripts: the command and the packaging.

function(script_test name script)
  add_test(NAME ${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  if(HOTLOOP_ARCH STREQUAL arm64)
    # One of the CPUs on which Debian's cpu_features would print to stdout.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QEMU_CPU=neoverse-n1)
  endif()
endfunction()

if(TARGET hotloop_cli)
  set(command_tests sum usage reading check peers)
  if(HOTLOOP_TEST_VARIANTS AND NOT CMAKE_CROSSCOMPILING AND NOT slow_build)
    list(APPEND command_tests scale)
  endif()
  foreach(test ${command_tests})
    script_test(cli/${test} cli/${test} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:hotloop_cli>)
  endforeach()
  set_tests_properties(cli/reading PROPERTIES LABELS threads)
endif()

if(NOT HOTLOOP_TEST_VARIANTS)
  return()
endif()
if(CMAKE_CROSSCOMPILING)
  script_test(packaging/cross packaging/cross
              ${CMAKE_TOOLCHAIN_FILE} ${CMAKE_CROSSCOMPILING_EMULATOR})
elseif(TARGET hotloop_cli AND HOTLOOP_INSTALL)
  script_test(packaging/static packaging/installed OFF)
  script_test(packaging/shared packaging/installed ON)
  script_test(packaging/subproject packaging/subproject)
  script_test(packaging/configure packaging/configure $<TARGET_FILE:hotloop_cli>)
  script_test(packaging/archives packaging/archives ${PROJECT_BINARY_DIR})
  script_test(packaging/documented packaging/documented ${PROJECT_BINARY_DIR})
  # Installing writes a manifest into the build folder.
  set_tests_properties(packaging/archives packaging/documented PROPERTIES RESOURCE_LOCK install)
endif()
