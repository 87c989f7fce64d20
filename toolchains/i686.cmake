# After scripts/setup i686. 32-bit x86 stands for every target that has no folder in src.
set(CMAKE_SYSTEM_PROCESSOR i686)
set(triplet i686-linux-gnu)
set(qemu qemu-i386)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
