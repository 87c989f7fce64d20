/* A `block` in a 128-bit vector register, for CPUs whose multiply gives
 * low * low + high * high in one instruction. It is all but the loads and the multiplies, which the
 * including header adds. The register holds a block as a number in the CPU's own byte order. */
#ifndef HOTLOOP_KERNELS_PLAIN_VECTOR_BLOCK_H
#define HOTLOOP_KERNELS_PLAIN_VECTOR_BLOCK_H

#include "target.h"

typedef unsigned long long block VECTOR_OF(16);
typedef uint8_t block_bytes VECTOR_OF(16);

enum { LOW_LANE = IS_BIG_ENDIAN, HIGH_LANE = !IS_BIG_ENDIAN };

INLINE block block_make(uint64_t low, uint64_t high) {
    return IS_BIG_ENDIAN ? (block){high, low} : (block){low, high};
}

INLINE uint64_t block_low(block b) {
    return b[LOW_LANE];
}

INLINE uint64_t block_high(block b) {
    return b[HIGH_LANE];
}

INLINE block block_xor(block a, block b) {
    return a ^ b;
}

INLINE block block_and(block a, block b) {
    return a & b;
}

/* With the other half cleared, a sum of two products is just one. */
INLINE block low_half(block b) {
    return b & block_make(UINT64_MAX, 0);
}

INLINE block high_half(block b) {
    return b & block_make(0, UINT64_MAX);
}

INLINE block block_swap(block b) {
    return SHUFFLED(block, b, 1, 0);
}

/* A reflected block is a little-endian number, and an unreflected one is big-endian. */
INLINE bool is_native_order(bool reflected) {
    return reflected != IS_BIG_ENDIAN;
}

INLINE block reverse_by_shuffle(block b) {
    const block_bytes bytes = (block_bytes)b;
    return (block)SHUFFLED(block_bytes, bytes, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
                           0);
}

#endif
