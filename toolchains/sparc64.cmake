# After scripts/setup sparc64.
set(CMAKE_SYSTEM_PROCESSOR sparc64)
set(triplet sparc64-linux-gnu)
set(qemu qemu-sparc64)
set(debian_packages gcc-sparc64-linux-gnu libc6-dev-sparc64-cross)

set(test_cpus "TI-UltraSparc-II slice4" "Sun-UltraSparc-T2,+vis3 vis3 10")
set(assembler_flags -Av9b vis3=-Av9d)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
