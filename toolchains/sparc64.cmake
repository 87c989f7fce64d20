# After scripts/setup sparc64.
set(CMAKE_SYSTEM_PROCESSOR sparc64)
set(triplet sparc64-linux-gnu)
set(qemu qemu-sparc64)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
