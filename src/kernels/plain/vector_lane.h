/* A `lane` in a 128-bit vector register, for CPUs whose multiply gives
 * low * low + high * high in one instruction. It is all but the loads and the multiplies, which the
 * including header adds. The register holds a lane as a number in the CPU's own byte order. */
#ifndef HOTLOOP_KERNELS_PLAIN_VECTOR_LANE_H
#define HOTLOOP_KERNELS_PLAIN_VECTOR_LANE_H

#include "target.h"

typedef unsigned long long lane VECTOR_OF(16);
typedef uint8_t lane_bytes VECTOR_OF(16);

enum { LOW_ELEMENT = IS_BIG_ENDIAN, HIGH_ELEMENT = !IS_BIG_ENDIAN };

INLINE lane lane_make(uint64_t low, uint64_t high) {
    return IS_BIG_ENDIAN ? (lane){high, low} : (lane){low, high};
}

INLINE uint64_t lane_low(lane b) {
    return b[LOW_ELEMENT];
}

INLINE uint64_t lane_high(lane b) {
    return b[HIGH_ELEMENT];
}

INLINE lane lane_xor(lane a, lane b) {
    return a ^ b;
}

INLINE lane lane_and(lane a, lane b) {
    return a & b;
}

/* With the other half cleared, a sum of two products is just one. */
INLINE lane low_half(lane b) {
    return b & lane_make(UINT64_MAX, 0);
}

INLINE lane high_half(lane b) {
    return b & lane_make(0, UINT64_MAX);
}

INLINE lane lane_swap(lane b) {
    return SHUFFLED(lane, b, 1, 0);
}

/* A reflected lane is a little-endian number, and an unreflected one is big-endian. */
INLINE bool is_native_order(bool reflected) {
    return reflected != IS_BIG_ENDIAN;
}

INLINE lane reverse_by_shuffle(lane b) {
    const lane_bytes bytes = (lane_bytes)b;
    return (lane)SHUFFLED(lane_bytes, bytes, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
}

#endif
