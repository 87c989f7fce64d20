# Static programs on musl for LoongArch64, after scripts/setup loongarch64. Debian 12 has no compiler
# for it, so this is zig's Clang, whose first link builds the C library.
set(CMAKE_SYSTEM_PROCESSOR loongarch64)
set(triplet loongarch64-linux-musl)
set(qemu qemu-loongarch64)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)

find_program(HOTLOOP_ZIG zig HINTS ${HOTLOOP_DEPS}/conda/zig/bin REQUIRED)
# zig would add debug information, UBSan, and vector instructions that QEMU 7 lacks.
set(CMAKE_C_COMPILER ${HOTLOOP_ZIG} cc -target ${triplet} -mcpu=loongarch64 -g0 -fno-sanitize=undefined)
