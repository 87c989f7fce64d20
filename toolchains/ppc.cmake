# 32-bit PowerPC, after scripts/setup ppc. It stands for every target that has no folder in src.
set(CMAKE_SYSTEM_PROCESSOR ppc)
set(triplet powerpc-linux-gnu)
set(qemu qemu-ppc)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
