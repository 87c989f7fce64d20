# Cortex-M0+ firmware, after scripts/setup firmware. QEMU has the M0, with the same instructions.
set(cpu cortex-m0plus)
set(qemu_cpu cortex-m0)

include(${CMAKE_CURRENT_LIST_DIR}/cortex-m.cmake)
