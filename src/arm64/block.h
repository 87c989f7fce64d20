/* A `block` on NEON and PMULL. HAS_THREE_WAY_XOR says whether the backend has the SHA3 extension.
 */
#ifndef HOTLOOP_ARM64_BLOCK_H
#define HOTLOOP_ARM64_BLOCK_H

#include "target.h"

#ifndef HAS_THREE_WAY_XOR
#error "HAS_THREE_WAY_XOR must be 0 or 1"
#endif

#include <arm_neon.h>

typedef uint64x2_t block;

INLINE block block_make(uint64_t low, uint64_t high) {
    block made = {low, high};
    if (IS_CONSTANT(high) && high == 0 && !IS_CONSTANT(low)) { /* GCC would take two moves */
        __asm__("fmov %d0, %1" : "=w"(made) : "r"(low));
    }
    return made;
}

INLINE uint64_t block_low(block b) {
    return vgetq_lane_u64(b, 0);
}

INLINE uint64_t block_high(block b) {
    return vgetq_lane_u64(b, 1);
}

INLINE block block_xor(block a, block b) {
    return veorq_u64(a, b);
}

INLINE block block_and(block a, block b) {
    return vandq_u64(a, b);
}

INLINE block block_swap(block b) {
    return vextq_u64(b, b, 1);
}

INLINE block block_load(const uint8_t *bytes, bool reflected) {
    const uint8x16_t reversal = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
    const uint8x16_t loaded = vld1q_u8(bytes);
    return vreinterpretq_u64_u8(reflected ? loaded : vqtbl1q_u8(loaded, reversal));
}

INLINE block block_load_words(const uint64_t *words, bool reflected) {
    return reflected ? vld1q_u64(words) : block_swap(vld1q_u64(words));
}

#if COMPILER_HAS_PMULL_INTRINSICS
INLINE block block_multiply_low(block a, block b) {
    return vreinterpretq_u64_p128(vmull_p64(block_low(a), block_low(b)));
}

INLINE block block_multiply_high(block a, block b) {
    return vreinterpretq_u64_p128(
        vmull_high_p64(vreinterpretq_p64_u64(a), vreinterpretq_p64_u64(b)));
}
#else
INLINE block block_multiply_low(block a, block b) {
    block product;
    __asm__("pmull %0.1q, %1.1d, %2.1d" : "=w"(product) : "w"(a), "w"(b));
    return product;
}

INLINE block block_multiply_high(block a, block b) {
    block product;
    __asm__("pmull2 %0.1q, %1.2d, %2.2d" : "=w"(product) : "w"(a), "w"(b));
    return product;
}
#endif

/* GNU as only accepts EOR3 for Armv8.2, and GCC can't ask for that without dropping a user's own
 * -mcpu. So this spells out the encoding, with a symbol for each register's number. */
INLINE block three_way_xor(block a, block b, block c) {
    block sum;
    __asm__(".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,"
            "16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n\t"
            ".set .Lnumber_v\\n, \\n\n\t"
            ".endr\n\t"
            ".inst 0xce000000 + .Lnumber_%0 + (.Lnumber_%1 << 5) + (.Lnumber_%2 << 16) + "
            "(.Lnumber_%3 << 10) /* eor3 %0.16b, %1.16b, %2.16b, %3.16b */"
            : "=w"(sum)
            : "w"(a), "w"(b), "w"(c));
    return sum;
}

INLINE block block_multiply_add(block a, block b, block sum) {
    const block low = block_multiply_low(a, b), high = block_multiply_high(a, b);
#if HAS_THREE_WAY_XOR
    return three_way_xor(sum, low, high);
#else
    return block_xor(block_xor(sum, low), high);
#endif
}

#endif
