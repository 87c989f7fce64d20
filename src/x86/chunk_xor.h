/* XOR on chunks of 32 bytes, with AVX2. With HAS_TERNARY_LOGIC, which takes AVX-512, there are
 * 32 registers, of 32 or 64 bytes. */
#ifndef HOTLOOP_X86_CHUNK_XOR_H
#define HOTLOOP_X86_CHUNK_XOR_H

#include "kernels/chunk.h"

#ifndef HAS_TERNARY_LOGIC
#error "HAS_TERNARY_LOGIC must be 0 or 1"
#endif

#include "x86/avx_intrinsics.h"

enum { CHUNKS_MUST_ALIGN = false };

#ifdef XOR_IN_PLACE
#define HIDE_CHUNK(variable) __asm__ volatile("" : "+v"(variable))
#endif

INLINE chunk chunk_xor(chunk a, chunk b) {
#if HAS_TERNARY_LOGIC && defined(XOR_IN_PLACE)
    XOR_IN_PLACE(a, b);
#else
    a ^= b;
    COMPUTE_CHUNK_NOW(a);
#endif
    return a;
}

INLINE chunk chunk_xor3(chunk a, chunk b, chunk c) {
#if HAS_TERNARY_LOGIC
#if CHUNK_BYTES == 64
    a = (chunk)_mm512_ternarylogic_epi64((__m512i)a, (__m512i)b, (__m512i)c, XOR3);
#else
    a = (chunk)_mm256_ternarylogic_epi64((__m256i)a, (__m256i)b, (__m256i)c, XOR3);
#endif
    COMPUTE_CHUNK_NOW(a);
    return a;
#else
    return chunk_xor(chunk_xor(a, b), c);
#endif
}

INLINE void chunk_leave(void) {
    if (!COMPILER_CLEARS_UPPER_HALVES) {
        _mm256_zeroupper();
    }
}

#endif
