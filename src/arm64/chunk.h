/* A `chunk` on NEON. */
#ifndef HOTLOOP_ARM64_CHUNK_H
#define HOTLOOP_ARM64_CHUNK_H

#include "target.h"

#include <arm_neon.h>

typedef uint8x16_t chunk;

enum { CHUNK_BYTES = 16, CHUNK_ALIGNMENT = 1 };

INLINE chunk chunk_load(const uint8_t *bytes) {
    return vld1q_u8(bytes);
}

INLINE chunk chunk_repeat8(uint8_t byte) {
    return vdupq_n_u8(byte);
}

INLINE chunk chunk_repeat64(uint64_t word) {
    return vreinterpretq_u8_u64(vdupq_n_u64(word));
}

INLINE chunk chunk_and(chunk a, chunk b) {
    return vandq_u8(a, b);
}

INLINE chunk chunk_or(chunk a, chunk b) {
    return vorrq_u8(a, b);
}

INLINE chunk chunk_equal8(chunk a, chunk b) {
    return vceqq_u8(a, b);
}

INLINE chunk chunk_at_most8(chunk a, chunk b) {
    return vcleq_u8(a, b);
}

INLINE chunk chunk_equal32(chunk a, chunk b) {
    return vreinterpretq_u8_u32(vceqq_u32(vreinterpretq_u32_u8(a), vreinterpretq_u32_u8(b)));
}

/* There is no move-mask, but a narrowing shift keeps four bits of every byte. */
INLINE uint64_t chunk_flagged(chunk flags) {
    return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(vreinterpretq_u16_u8(flags), 4)), 0);
}

INLINE uint64_t chunk_unflagged(chunk flags) {
    return ~chunk_flagged(flags);
}

/* Each flag keeps the bit for its place in its half, and three pairwise additions sum the halves.
 */
INLINE uint64_t chunk_bits(chunk flags) {
    const chunk bits = vandq_u8(flags, chunk_repeat64(UINT64_C(0x8040201008040201)));
    uint8x8_t sums = vpadd_u8(vget_low_u8(bits), vget_high_u8(bits));
    sums = vpadd_u8(sums, sums);
    return vget_lane_u16(vreinterpret_u16_u8(vpadd_u8(sums, sums)), 0);
}

INLINE size_t mask_first(uint64_t mask) {
    return trailing_zeros(mask) / 4;
}

INLINE size_t mask_last(uint64_t mask) {
    return 15 - leading_zeros(mask) / 4;
}

INLINE void chunk_leave(bool for_narrower) {
    (void)for_narrower;
}

#endif
