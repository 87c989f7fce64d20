# Finds what any test needs. It sets `missing` to why there can be none, or to nothing.
set(missing)

if(CMAKE_CROSSCOMPILING_EMULATOR)
  list(GET CMAKE_CROSSCOMPILING_EMULATOR 0 qemu_name)
  find_program(HOTLOOP_QEMU ${qemu_name})
  if(NOT HOTLOOP_QEMU)
    set(missing "they need ${qemu_name}, which scripts/setup installs")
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
