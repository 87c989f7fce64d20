# 32-bit Arm with hardware floating point, after scripts/setup arm.
set(CMAKE_SYSTEM_PROCESSOR arm)
set(triplet arm-linux-gnueabihf)
set(qemu qemu-arm)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
