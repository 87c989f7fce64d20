# Each file uses only the instructions that its row needs, and on RISC-V no misaligned load.
read_table(machine_code/instructions.txt)
group_needs("every backend, in an optimized static library, and flags in tests/machine_code/instructions.txt"
            lines AND NOT HOTLOOP_LEFT_OUT AND NOT BUILD_SHARED_LIBS AND NOT slow_build AND NOT CMAKE_C_FLAGS)
string(REGEX REPLACE "objdump$" "" tool_prefix ${CMAKE_OBJDUMP})
script_test(instructions machine_code/instructions ${tool_prefix} $<TARGET_FILE:hotloop> ${lines})
if(HOTLOOP_ARCH STREQUAL riscv AND best_cpu MATCHES "CPU;rv64$")
  list(GET best_cpu 1 qemu10)
  script_test(alignment machine_code/alignment ${CMAKE_C_COMPILER} ${qemu10} rv64)
endif()
