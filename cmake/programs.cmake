# Sets HOTLOOP_NO_PROGRAMS to why the command and the tests can't be built for this target, or to
# nothing. The library itself needs far less.
include(CheckCSourceCompiles)
include(CMakePushCheckState)

cmake_push_check_state(RESET)
set(CMAKE_REQUIRED_QUIET ON)
set(CMAKE_REQUIRED_FLAGS -w) # a user's -Werror must not decide this
unset(HOTLOOP_PROGRAMS_BUILD CACHE) # the flags may have changed
check_c_source_compiles([[
#include <pthread.h>
#include <stdio.h>
#if !__STDC_HOSTED__ || defined(__wasm__)
#error
#endif
int main(int count, char **words) { return printf("%f %s", count / 3.0, *words) < (int)sizeof &pthread_create; }
]] HOTLOOP_PROGRAMS_BUILD)
cmake_pop_check_state()

if(MSVC)
  set(HOTLOOP_NO_PROGRAMS "on Windows that takes MinGW")
elseif(NOT HOTLOOP_PROGRAMS_BUILD)
  set(HOTLOOP_NO_PROGRAMS "that takes an operating system, with threads and floating point")
else()
  set(HOTLOOP_NO_PROGRAMS)
endif()
