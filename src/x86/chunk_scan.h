/* The scans' primitives on SSE2, or for chunks of 32 bytes on AVX2. */
#ifndef HOTLOOP_X86_CHUNK_SCAN_H
#define HOTLOOP_X86_CHUNK_SCAN_H

#if CHUNK_BYTES == 32
#include "x86/avx_intrinsics.h"
#define CHUNK_TYPE __m256i
#define INTRINSIC(name) _mm256_##name
#define ON_ALL_BITS(name) _mm256_##name##_si256
#else
#include "x86/sse_intrinsics.h"
#define CHUNK_TYPE __m128i
#define INTRINSIC(name) _mm_##name
#define ON_ALL_BITS(name) _mm_##name##_si128
#endif

#include "kernels/chunk.h"

enum { CHUNK_ALIGNMENT = 1 };

INLINE chunk chunk_load(const uint8_t *bytes) {
    return ON_ALL_BITS(loadu)((const void *)bytes);
}

INLINE chunk chunk_repeat8(uint8_t byte) {
    return INTRINSIC(set1_epi8)((char)byte);
}

INLINE chunk chunk_repeat64(uint64_t word) {
    return INTRINSIC(set1_epi64x)((long long)word);
}

INLINE chunk chunk_and(chunk a, chunk b) {
    return ON_ALL_BITS(and)(a, b);
}

INLINE chunk chunk_or(chunk a, chunk b) {
    return ON_ALL_BITS(or)(a, b);
}

INLINE chunk chunk_equal8(chunk a, chunk b) {
    return INTRINSIC(cmpeq_epi8)(a, b);
}

INLINE chunk chunk_equal32(chunk a, chunk b) {
    return INTRINSIC(cmpeq_epi32)(a, b);
}

INLINE chunk chunk_at_most8(chunk a, chunk b) {
    return chunk_equal8(INTRINSIC(min_epu8)(a, b), a);
}

INLINE uint64_t chunk_flagged(chunk flags) {
    return (uint32_t)INTRINSIC(movemask_epi8)(flags);
}

#include "kernels/plain/bit_masks.h"

/* GCC may start on the vectors before it tests the size, and then forget them before a jump. */
INLINE void scan_leave(bool for_narrower) {
#if CHUNK_BYTES == 32
    if (for_narrower || !COMPILER_CLEARS_UPPER_HALVES) {
        _mm256_zeroupper();
    }
#else
    (void)for_narrower;
#endif
}

#endif
