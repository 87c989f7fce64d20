# RISC-V, after scripts/setup riscv64.
set(CMAKE_SYSTEM_PROCESSOR riscv64)
set(triplet riscv64-linux-gnu)
set(qemu qemu-riscv64)
set(debian_packages gcc-riscv64-linux-gnu libc6-dev-riscv64-cross)

# QEMU 7 stands for a kernel without riscv_hwprobe.
set(test_cpus "rv64,zbc=true slice4 7" "sifive-u54 slice4 10" "rv64,zbb=false zbc:zbc 10"
              "rv64 zbc:zbc_zbb 10")
set(assembler_flags -march=rv64gc zbc=-march=rv64gc_zbc zbc_zbb=-march=rv64gc_zbb_zbc)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
