/* A `lane` on NEON and PMULL. HAS_THREE_WAY_XOR says whether the backend has the SHA3 extension.
 */
#ifndef HOTLOOP_ARM64_LANE_H
#define HOTLOOP_ARM64_LANE_H

#include "target.h"

#ifndef HAS_THREE_WAY_XOR
#error "HAS_THREE_WAY_XOR must be 0 or 1"
#endif

#include <arm_neon.h>

typedef uint64x2_t lane;

INLINE lane lane_make(uint64_t low, uint64_t high) {
    lane made = {low, high};
    if (IS_CONSTANT(high) && high == 0 && !IS_CONSTANT(low)) { /* GCC would take two moves */
        __asm__("fmov %d0, %1" : "=w"(made) : "r"(low));
    }
    return made;
}

INLINE uint64_t lane_low(lane b) {
    return vgetq_lane_u64(b, 0);
}

INLINE uint64_t lane_high(lane b) {
    return vgetq_lane_u64(b, 1);
}

INLINE lane lane_xor(lane a, lane b) {
    return veorq_u64(a, b);
}

INLINE lane lane_and(lane a, lane b) {
    return vandq_u64(a, b);
}

INLINE lane lane_swap(lane b) {
    return vextq_u64(b, b, 1);
}

INLINE lane lane_load(const uint8_t *bytes, bool reflected) {
    const uint8x16_t reversal = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
    const uint8x16_t loaded = vld1q_u8(bytes);
    return vreinterpretq_u64_u8(reflected ? loaded : vqtbl1q_u8(loaded, reversal));
}

INLINE lane lane_load_words(const uint64_t *words, bool reflected) {
    return reflected ? vld1q_u64(words) : lane_swap(vld1q_u64(words));
}

#if COMPILER_HAS_PMULL_INTRINSICS
INLINE lane lane_multiply_low(lane a, lane b) {
    return vreinterpretq_u64_p128(vmull_p64(lane_low(a), lane_low(b)));
}

INLINE lane lane_multiply_high(lane a, lane b) {
    return vreinterpretq_u64_p128(
        vmull_high_p64(vreinterpretq_p64_u64(a), vreinterpretq_p64_u64(b)));
}
#else
INLINE lane lane_multiply_low(lane a, lane b) {
    lane product;
    __asm__("pmull %0.1q, %1.1d, %2.1d" : "=w"(product) : "w"(a), "w"(b));
    return product;
}

INLINE lane lane_multiply_high(lane a, lane b) {
    lane product;
    __asm__("pmull2 %0.1q, %1.2d, %2.2d" : "=w"(product) : "w"(a), "w"(b));
    return product;
}
#endif

/* GNU as only accepts EOR3 for Armv8.2, and GCC can't ask for that without dropping a user's own
 * -mcpu. So this spells out the encoding, with a symbol for each register's number. */
INLINE lane three_way_xor(lane a, lane b, lane c) {
    lane sum;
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

INLINE lane lane_multiply_add(lane a, lane b, lane sum) {
    const lane low = lane_multiply_low(a, b), high = lane_multiply_high(a, b);
#if HAS_THREE_WAY_XOR
    return three_way_xor(sum, low, high);
#else
    return lane_xor(lane_xor(sum, low), high);
#endif
}

#endif
