/* The scans' primitives on a 64-bit word. An element's flag is its top bit. */
#ifndef HOTLOOP_KERNELS_PLAIN_WORD_SCAN_H
#define HOTLOOP_KERNELS_PLAIN_WORD_SCAN_H

#include "kernels/byteset.h"
#include "kernels/chunk.h"
#include "kernels/loads.h"

enum { CHUNK_ALIGNMENT = MISALIGNED_LOADS_ARE_FAST ? 1 : 8 };

#define TOP_OF_8 (EVERY_BYTE << 7)
#define TOP_OF_32 (UINT64_C(1) << 63 | UINT64_C(1) << 31)

INLINE chunk chunk_load(const uint8_t *bytes) {
    if (CHUNK_ALIGNMENT > 1 && bytes_to_align(bytes, CHUNK_ALIGNMENT) == 0) {
        return load_aligned_native64(bytes);
    }
    chunk word;
    copy_bytes(&word, bytes, sizeof word);
    return word;
}

INLINE chunk chunk_repeat8(uint8_t byte) {
    return EVERY_BYTE * byte;
}

INLINE chunk chunk_repeat64(uint64_t word) {
    return word;
}

INLINE chunk chunk_and(chunk a, chunk b) {
    return a & b;
}

INLINE chunk chunk_or(chunk a, chunk b) {
    return a | b;
}

/* Adding ones to an element's low bits carries into its top bit unless they were all 0. */
INLINE chunk zero_elements(chunk word, uint64_t tops) {
    return ~(((word & ~tops) + ~tops) | word) & tops;
}

INLINE chunk chunk_equal8(chunk a, chunk b) {
    return zero_elements(a ^ b, TOP_OF_8);
}

INLINE chunk chunk_equal32(chunk a, chunk b) {
    return zero_elements(a ^ b, TOP_OF_32);
}

/* The top bits decide if they differ; otherwise the borrow out of the low seven does. */
INLINE chunk chunk_at_most8(chunk a, chunk b) {
    const uint64_t no_borrow = (b | TOP_OF_8) - (a & ~TOP_OF_8);
    return ((~a & b) | (~(a ^ b) & no_borrow)) & TOP_OF_8;
}

INLINE uint64_t chunk_flagged(chunk flags) {
    return flags;
}

INLINE uint64_t chunk_unflagged(chunk flags) {
    return flags ^ TOP_OF_8;
}

/* The product has byte n's flag at bit 56 + n. No two of its terms meet, so nothing carries. */
INLINE uint64_t chunk_bits(chunk flags) {
    const uint64_t shifts =
        IS_BIG_ENDIAN ? UINT64_C(0x8040201008040201) : UINT64_C(0x0102040810204080);
    return (flags >> 7) * shifts >> 56;
}

INLINE size_t mask_first(uint64_t mask) {
    return (IS_BIG_ENDIAN ? leading_zeros(mask) : trailing_zeros(mask)) / 8;
}

INLINE size_t mask_last(uint64_t mask) {
    return 7 - (IS_BIG_ENDIAN ? trailing_zeros(mask) : leading_zeros(mask)) / 8;
}

INLINE void scan_leave(bool for_narrower) {
    (void)for_narrower;
}

#endif
