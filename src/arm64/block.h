/* The 128-bit primitives of reduce.inc and weigh.inc, on NEON with PMULL. */
#ifndef HOTLOOP_ARM64_BLOCK_H
#define HOTLOOP_ARM64_BLOCK_H

#include "compiler.h"

#include <arm_neon.h>

typedef uint64x2_t block;

#define block_xor veorq_u64
#define block_and vandq_u64
#define block_low(b) vgetq_lane_u64(b, 0)
#define block_high(b) vgetq_lane_u64(b, 1)
#define block_load_words vld1q_u64

INLINE block block_swap(block b) {
    return vextq_u64(b, b, 1);
}

INLINE block block_make(uint64_t low, uint64_t high) {
    return (block){low, high};
}

INLINE block block_xor3(block a, block b, block c) {
#ifdef __ARM_FEATURE_SHA3
    return veor3q_u64(a, b, c);
#else
    return block_xor(block_xor(a, b), c);
#endif
}

INLINE block block_multiply_low(block a, block b) {
    return vreinterpretq_u64_p128(vmull_p64(block_low(a), block_low(b)));
}

INLINE block block_multiply_high(block a, block b) {
    return vreinterpretq_u64_p128(
        vmull_high_p64(vreinterpretq_p64_u64(a), vreinterpretq_p64_u64(b)));
}

INLINE block block_load(const uint8_t *bytes, bool reflected) {
    const uint8x16_t reversal = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
    const uint8x16_t loaded = vld1q_u8(bytes);
    return vreinterpretq_u64_u8(reflected ? loaded : vqtbl1q_u8(loaded, reversal));
}

#endif
