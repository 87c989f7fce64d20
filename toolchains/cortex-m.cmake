# What the Cortex-M files share: Debian's compiler for `cpu`, with tests run by QEMU as `qemu_cpu`.
# It needs no C library, so nothing is linked to find out whether the compiler works.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(triplet arm-none-eabi)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)

# These are part of the compiler, so that a user's own CMAKE_C_FLAGS don't replace them.
list(APPEND CMAKE_C_COMPILER -mcpu=${cpu} -mthumb -ffreestanding)
list(APPEND CMAKE_CXX_COMPILER -mcpu=${cpu} -mthumb -ffreestanding)

# QEMU 7.2 aborts as it loads a program for these CPUs, so set-up unpacks a newer one.
find_program(HOTLOOP_QEMU qemu-arm HINTS ${HOTLOOP_DEPS}/qemu10/usr/bin)
if(HOTLOOP_QEMU)
  set(CMAKE_CROSSCOMPILING_EMULATOR ${HOTLOOP_QEMU} -cpu ${qemu_cpu})
endif()
