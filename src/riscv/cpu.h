/* What target.h asks of RISC-V, and how each compiler spells its instructions. */
#ifndef HOTLOOP_RISCV_CPU_H
#define HOTLOOP_RISCV_CPU_H

#include "compiler.h"

#define TARGET_IS_RISCV
#define ARCHITECTURE "riscv"
#define BACKEND_LIST "riscv/backends.h"

#define COMPILER_HAS_ZBC COMPILER_IS_AT_LEAST(12, 17) /* and an assembler with .option arch */
#if !COMPILER_HAS_ZBC
#define LEFT_OUT_BECAUSE "it needs GCC 12 or Clang 17"
#endif

#if !defined(__riscv_zbb) && !defined(__clang__)
/* GCC's builtin would be a call. */
#define byte_swap64 byte_swap64_by_shifts
INLINE uint64_t byte_swap64_by_shifts(uint64_t word) {
    const uint64_t even_bytes = UINT64_MAX / 0x101, even_pairs = UINT64_MAX / 0x10001;
    word = (word & even_bytes) << 8 | (word >> 8 & even_bytes);
    word = (word & even_pairs) << 16 | (word >> 16 & even_pairs);
    return word << 32 | word >> 32;
}
#endif

#endif
