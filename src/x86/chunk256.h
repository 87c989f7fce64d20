/* A `chunk` on AVX2. A mask has one bit a byte. */
#ifndef HOTLOOP_X86_CHUNK256_H
#define HOTLOOP_X86_CHUNK256_H

#include "target.h"

#include "x86/avx_intrinsics.h"

typedef __m256i chunk;

enum { CHUNK_BYTES = 32, CHUNK_ALIGNMENT = 1 };

INLINE chunk chunk_load(const uint8_t *bytes) {
    return _mm256_loadu_si256((const void *)bytes);
}

INLINE chunk chunk_repeat8(uint8_t byte) {
    return _mm256_set1_epi8((char)byte);
}

INLINE chunk chunk_repeat64(uint64_t word) {
    return _mm256_set1_epi64x((long long)word);
}

INLINE chunk chunk_and(chunk a, chunk b) {
    return _mm256_and_si256(a, b);
}

INLINE chunk chunk_or(chunk a, chunk b) {
    return _mm256_or_si256(a, b);
}

INLINE chunk chunk_equal8(chunk a, chunk b) {
    return _mm256_cmpeq_epi8(a, b);
}

INLINE chunk chunk_equal32(chunk a, chunk b) {
    return _mm256_cmpeq_epi32(a, b);
}

INLINE chunk chunk_at_most8(chunk a, chunk b) {
    return chunk_equal8(_mm256_min_epu8(a, b), a);
}

INLINE uint64_t chunk_flagged(chunk flags) {
    return (uint32_t)_mm256_movemask_epi8(flags);
}

INLINE uint64_t chunk_unflagged(chunk flags) {
    return (uint32_t)_mm256_movemask_epi8(flags) ^ UINT32_MAX;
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

/* GCC may start on the vectors before it tests the size, and then forget them before a jump. */
INLINE void chunk_leave(bool for_narrower) {
    if (for_narrower || !COMPILER_CLEARS_UPPER_HALVES) {
        _mm256_zeroupper();
    }
}

#endif
