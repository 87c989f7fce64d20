/* A `lane` of 32 bytes on AVX2. With HAS_TERNARY_LOGIC, which takes AVX-512, there are
 * 32 registers, of 32 or 64 bytes. */
#ifndef HOTLOOP_X86_LANE_H
#define HOTLOOP_X86_LANE_H

#include "target.h"

#ifndef HAS_TERNARY_LOGIC
#error "HAS_TERNARY_LOGIC must be 0 or 1"
#endif

#include "x86/avx_intrinsics.h"

typedef uint64_t lane VECTOR_OF(LANE_BYTES);

enum { LANES_MUST_ALIGN = false };

#ifdef XOR_IN_PLACE
#define HIDE_LANE(variable) __asm__ volatile("" : "+v"(variable))
#endif

INLINE lane lane_first(uint64_t word) {
    return (lane){word};
}

INLINE lane lane_xor(lane a, lane b) {
#if HAS_TERNARY_LOGIC && defined(XOR_IN_PLACE)
    XOR_IN_PLACE(a, b);
#else
    a ^= b;
    COMPUTE_LANE_NOW(a);
#endif
    return a;
}

INLINE lane lane_xor3(lane a, lane b, lane c) {
#if HAS_TERNARY_LOGIC
#if LANE_BYTES == 64
    a = (lane)_mm512_ternarylogic_epi64((__m512i)a, (__m512i)b, (__m512i)c, XOR3);
#else
    a = (lane)_mm256_ternarylogic_epi64((__m256i)a, (__m256i)b, (__m256i)c, XOR3);
#endif
    COMPUTE_LANE_NOW(a);
    return a;
#else
    return lane_xor(lane_xor(a, b), c);
#endif
}

INLINE void lane_leave(void) {
    if (!COMPILER_CLEARS_UPPER_HALVES) {
        _mm256_zeroupper();
    }
}

#endif
