/* The word operations on Zbc. GCC before 14 can't set a file's ISA on
 * RISC-V, so each instruction asks the assembler for its own. HAS_BYTE_REVERSAL takes Zbb. */
#ifndef HOTLOOP_RISCV_WORD_H
#define HOTLOOP_RISCV_WORD_H

#include "target.h"

#ifndef HAS_BYTE_REVERSAL
#error "HAS_BYTE_REVERSAL must be 0 or 1"
#endif

#define WITH_EXTENSION(name, code)                                                                 \
    ".option push\n\t.option arch, +" name "\n\t" code "\n\t.option pop"

INLINE uint64_t word_multiply(uint64_t a, uint64_t b, uint64_t *high) {
    uint64_t low;
    __asm__(WITH_EXTENSION("zbc", "clmul %0, %1, %2") : "=r"(low) : "r"(a), "r"(b));
    __asm__(WITH_EXTENSION("zbc", "clmulh %0, %1, %2") : "=r"(*high) : "r"(a), "r"(b));
    return low;
}

INLINE uint64_t word_reverse_bytes(uint64_t word) {
#if HAS_BYTE_REVERSAL
    __asm__(WITH_EXTENSION("zbb", "rev8 %0, %1") : "=r"(word) : "r"(word));
    return word;
#else
    return byte_swap64(word);
#endif
}

#endif
