/* The scans' primitives on NEON. */
#ifndef HOTLOOP_ARM64_CHUNK_SCAN_H
#define HOTLOOP_ARM64_CHUNK_SCAN_H

#include "kernels/plain/vector_scan.h"

#include <arm_neon.h>

INLINE chunk chunk_load(const uint8_t *bytes) {
    return vld1q_u8(bytes);
}

/* There is no move-mask, but a narrowing shift keeps four bits of every byte. */
INLINE uint64_t chunk_flagged(chunk flags) {
    return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16((uint16x8_t)flags, 4)), 0);
}

INLINE uint64_t chunk_unflagged(chunk flags) {
    return ~chunk_flagged(flags);
}

/* Each flag keeps the bit for its place in its half, and three pairwise additions sum the halves.
 */
INLINE uint64_t chunk_bits(chunk flags) {
    const uint8x16_t bits = flags & chunk_repeat64(UINT64_C(0x8040201008040201));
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

#endif
