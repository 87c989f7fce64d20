# The suites on CPUs with AVX-512 and VPCLMULQDQ, which no QEMU emulates.
group_needs("every backend, in an optimized static library for Linux on x86-64"
            machine STREQUAL x86_64 AND CMAKE_SYSTEM_NAME STREQUAL Linux
            AND NOT HOTLOOP_LEFT_OUT AND NOT BUILD_SHARED_LIBS AND NOT slow_build)
add_subdirectory(bochs)
