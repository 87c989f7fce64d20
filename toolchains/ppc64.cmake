# Big-endian POWER, after scripts/setup ppc64.
set(CMAKE_SYSTEM_PROCESSOR ppc64)
set(triplet powerpc64-linux-gnu)
set(qemu qemu-ppc64)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
