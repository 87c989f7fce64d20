/* A `chunk` on SSE2. A mask has one bit a byte. */
#ifndef HOTLOOP_X86_CHUNK128_H
#define HOTLOOP_X86_CHUNK128_H

#include "target.h"

#include "x86/sse_intrinsics.h"

typedef __m128i chunk;

enum { CHUNK_BYTES = 16, CHUNK_ALIGNMENT = 1 };

INLINE chunk chunk_load(const uint8_t *bytes) {
    return _mm_loadu_si128((const void *)bytes);
}

INLINE chunk chunk_repeat8(uint8_t byte) {
    return _mm_set1_epi8((char)byte);
}

INLINE chunk chunk_repeat64(uint64_t word) {
    return _mm_set1_epi64x((long long)word);
}

INLINE chunk chunk_and(chunk a, chunk b) {
    return _mm_and_si128(a, b);
}

INLINE chunk chunk_or(chunk a, chunk b) {
    return _mm_or_si128(a, b);
}

INLINE chunk chunk_equal8(chunk a, chunk b) {
    return _mm_cmpeq_epi8(a, b);
}

INLINE chunk chunk_equal32(chunk a, chunk b) {
    return _mm_cmpeq_epi32(a, b);
}

INLINE chunk chunk_at_most8(chunk a, chunk b) {
    return chunk_equal8(_mm_min_epu8(a, b), a);
}

INLINE uint64_t chunk_flagged(chunk flags) {
    return (uint32_t)_mm_movemask_epi8(flags);
}

INLINE uint64_t chunk_unflagged(chunk flags) {
    return (uint32_t)_mm_movemask_epi8(flags) ^ UINT16_MAX;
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

INLINE void chunk_leave(bool for_narrower) {
    (void)for_narrower;
}

#endif
