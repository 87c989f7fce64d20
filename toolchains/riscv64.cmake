# RISC-V, after scripts/setup riscv64.
set(CMAKE_SYSTEM_PROCESSOR riscv64)
set(triplet riscv64-linux-gnu)
set(qemu qemu-riscv64)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
