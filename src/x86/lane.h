/* A `lane` on SSE4.1 and PCLMULQDQ. HAS_TERNARY_LOGIC says whether the backend has AVX-512. */
#ifndef HOTLOOP_X86_LANE_H
#define HOTLOOP_X86_LANE_H

#include "target.h"

#ifndef HAS_TERNARY_LOGIC
#error "HAS_TERNARY_LOGIC must be 0 or 1"
#endif

#if HAS_TERNARY_LOGIC
#include "x86/avx_intrinsics.h"
#else
#include "x86/sse_intrinsics.h"
#endif

typedef __m128i lane;

INLINE lane lane_make(uint64_t low, uint64_t high) {
#if IS_X86_64
    return _mm_set_epi64x((long long)high, (long long)low);
#else
    /* GCC would store a word's halves and load them as one, which stalls. */
    return _mm_set_epi32((int)(high >> 32), (int)high, (int)(low >> 32), (int)low);
#endif
}

INLINE uint64_t lane_low(lane b) {
    return (uint64_t)b[0];
}

INLINE uint64_t lane_high(lane b) {
    return (uint64_t)b[1];
}

INLINE lane lane_xor(lane a, lane b) {
    return _mm_xor_si128(a, b);
}

INLINE lane lane_and(lane a, lane b) {
    return _mm_and_si128(a, b);
}

INLINE lane lane_swap(lane b) {
    return _mm_shuffle_epi32(b, _MM_SHUFFLE(1, 0, 3, 2));
}

INLINE lane byte_reversal(void) {
    return _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

INLINE lane lane_load(const uint8_t *bytes, bool reflected) {
    const lane loaded = _mm_loadu_si128((const void *)bytes);
    return reflected ? loaded : _mm_shuffle_epi8(loaded, byte_reversal());
}

INLINE lane lane_load_words(const uint64_t *words, bool reflected) {
    const lane loaded = _mm_loadu_si128((const void *)words);
    return reflected ? loaded : lane_swap(loaded);
}

INLINE lane lane_multiply_low(lane a, lane b) {
    return _mm_clmulepi64_si128(a, b, 0x00);
}

INLINE lane lane_multiply_high(lane a, lane b) {
    return _mm_clmulepi64_si128(a, b, 0x11);
}

INLINE lane lane_multiply_add(lane a, lane b, lane sum) {
#if HAS_TERNARY_LOGIC
    return _mm_ternarylogic_epi64(sum, lane_multiply_low(a, b), lane_multiply_high(a, b), XOR3);
#else
    return lane_xor(lane_xor(sum, lane_multiply_low(a, b)), lane_multiply_high(a, b));
#endif
}

#endif
