# 32-bit x86, after scripts/setup i686.
set(CMAKE_SYSTEM_PROCESSOR i686)
set(triplet i686-linux-gnu)
set(qemu qemu-i386)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
