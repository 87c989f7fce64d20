# Cortex-M4 firmware, after scripts/setup firmware.
set(cpu cortex-m4)
set(qemu_cpu cortex-m4)

include(${CMAKE_CURRENT_LIST_DIR}/cortex-m.cmake)
