# Little-endian POWER, after scripts/setup ppc64le.
set(CMAKE_SYSTEM_PROCESSOR ppc64le)
set(triplet powerpc64le-linux-gnu)
set(qemu qemu-ppc64le)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
