/* A `lane` as a word, or as one of the compiler's own vectors. LANE_REGISTER is the constraint for
 * an assembly operand of that type. */
#ifndef HOTLOOP_KERNELS_PLAIN_LANE_H
#define HOTLOOP_KERNELS_PLAIN_LANE_H

#include "target.h"

#if LANE_BYTES == 8
typedef uint64_t lane;
#else
typedef uint64_t lane VECTOR_OF(LANE_BYTES);
#endif

/* Some of these CPUs trap on a misaligned load, and SSE2 can't XOR from one. */
enum { LANES_MUST_ALIGN = true };

INLINE lane lane_first(uint64_t word) {
    return (lane){word};
}

INLINE lane lane_xor(lane a, lane b) {
    a ^= b;
    if (LANE_BYTES > 8 || UINTPTR_MAX > UINT32_MAX) { /* a pair of registers is better left free */
        __asm__ volatile("" : : LANE_REGISTER(a));
    }
    return a;
}

INLINE lane lane_xor3(lane a, lane b, lane c) {
    return lane_xor(lane_xor(a, b), c);
}

INLINE void lane_leave(void) {}

#endif
