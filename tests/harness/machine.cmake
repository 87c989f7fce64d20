# What the tests know of the target, and whether their tools are there. `machine` is its key in the
# tables: the name of the toolchain file if it is one of ours, or x86_64 on such a host. `missing` is
# why there can be no tests, or is empty.
if(CMAKE_CROSSCOMPILING AND HOTLOOP_DEPS)
  get_filename_component(machine "${CMAKE_TOOLCHAIN_FILE}" NAME_WE)
elseif(NOT CMAKE_CROSSCOMPILING AND HOTLOOP_ARCH STREQUAL x86 AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(machine x86_64)
  find_program(HOTLOOP_QEMU qemu-x86_64)
else()
  set(machine other)
endif()

set(missing)

if(CMAKE_CROSSCOMPILING_EMULATOR)
  list(GET CMAKE_CROSSCOMPILING_EMULATOR 0 qemu_name)
  find_program(HOTLOOP_QEMU ${qemu_name})
  if(machine STREQUAL wasm32)
    find_program(HOTLOOP_NODE node)
  endif()
  if(NOT HOTLOOP_QEMU)
    set(missing "they need ${qemu_name}, which scripts/setup installs")
  elseif(machine STREQUAL wasm32 AND NOT HOTLOOP_NODE)
    set(missing "they need Node, which scripts/setup installs")
  endif()
endif()

if(machine MATCHES ^cortex-m)
  execute_process(COMMAND ${HOTLOOP_QEMU} --version OUTPUT_VARIABLE banner)
  if(NOT banner MATCHES "version [1-9][0-9]")
    set(missing "they need QEMU 10, which scripts/setup gets on Debian 12")
  endif()
endif()

# Set-up has no Criterion for the other cross targets, and under TSan it can't map its shared
# memory. Those get the stand-in runner.
option(HOTLOOP_TEST_STANDIN "Run the tests without Criterion" OFF)
if(HOTLOOP_TEST_STANDIN OR WIN32 OR HOTLOOP_ARCH STREQUAL sparc
   OR (CMAKE_CROSSCOMPILING AND NOT HOTLOOP_ARCH STREQUAL arm64)
   OR CMAKE_C_FLAGS MATCHES -fsanitize=thread)
  set(uses_standin ON)
else()
  find_path(CRITERION_INCLUDE_DIR criterion/criterion.h)
  find_library(CRITERION_LIBRARY criterion)
  if(NOT CRITERION_INCLUDE_DIR OR NOT CRITERION_LIBRARY)
    string(CONCAT missing "they need Criterion. Install libcriterion-dev (for a cross build, run "
                          "scripts/setup arm64), or set HOTLOOP_TEST_STANDIN=ON")
  endif()
endif()
