/* XOR on a word, or on one of the compiler's own vectors. CHUNK_REGISTER is the constraint for an
 * assembly operand of that type. Where an engine assigns the registers, as in WebAssembly, the file
 * says RUNS_IN_AN_ENGINE instead. */
#ifndef HOTLOOP_KERNELS_PLAIN_CHUNK_XOR_H
#define HOTLOOP_KERNELS_PLAIN_CHUNK_XOR_H

#include "kernels/chunk.h"

/* Some of these CPUs trap on a misaligned load, and SSE2 can't XOR from one. */
enum { CHUNKS_MUST_ALIGN = !IS_SET(RUNS_IN_AN_ENGINE) };

INLINE chunk chunk_xor(chunk a, chunk b) {
    a ^= b;
#if !IS_SET(RUNS_IN_AN_ENGINE)
    if (CHUNK_BYTES > 8 || UINTPTR_MAX > UINT32_MAX) { /* a pair of registers is better left free */
        __asm__ volatile("" : : CHUNK_REGISTER(a));
    }
#endif
    return a;
}

INLINE chunk chunk_xor3(chunk a, chunk b, chunk c) {
    return chunk_xor(chunk_xor(a, b), c);
}

INLINE void chunk_leave(void) {}

#endif
