/* The functions on masks in which bit n stands for byte n. They follow a header's chunk_flagged. */
#ifndef HOTLOOP_KERNELS_PLAIN_BIT_MASKS_H
#define HOTLOOP_KERNELS_PLAIN_BIT_MASKS_H

#include "kernels/chunk.h"

INLINE uint64_t chunk_unflagged(chunk flags) {
    return chunk_flagged(flags) ^ UINT32_MAX >> (32 - CHUNK_BYTES);
}

INLINE uint64_t chunk_bits(chunk flags) {
    return chunk_flagged(flags);
}

INLINE size_t mask_first(uint64_t mask) {
    return trailing_zeros(mask);
}

INLINE size_t mask_last(uint64_t mask) {
    return 63 - leading_zeros(mask);
}

#endif
