/* A `vec` on AVX2 and VPCLMULQDQ. */
#ifndef HOTLOOP_X86_VEC256_H
#define HOTLOOP_X86_VEC256_H

#include "x86/lane.h"

typedef __m256i vec;

INLINE vec vec_repeat(lane b) {
    return _mm256_broadcastsi128_si256(b);
}

INLINE vec vec_first(lane b) {
    if (IS_CONSTANT(b[1]) && b[1] == 0) { /* a state: this spares GCC a second move */
        return _mm256_set_epi64x(0, 0, 0, b[0]);
    }
#if COMPILER_HAS_ZERO_EXTENSIONS
    return _mm256_zextsi128_si256(b);
#else
    return _mm256_inserti128_si256(_mm256_setzero_si256(), b, 0);
#endif
}

/* Every method's use of vecs ends here. */
INLINE lane vec_sum(vec v) {
    const lane sum = lane_xor(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));
    if (!COMPILER_CLEARS_UPPER_HALVES) {
        _mm256_zeroupper();
    }
    return sum;
}

INLINE vec vec_load(const uint8_t *bytes, bool reflected) {
    const vec loaded = _mm256_loadu_si256((const void *)bytes);
    return reflected ? loaded : _mm256_shuffle_epi8(loaded, vec_repeat(byte_reversal()));
}

INLINE vec vec_load_words(const uint64_t *words, bool reflected) {
    const vec loaded = _mm256_loadu_si256((const void *)words);
    return reflected ? loaded : _mm256_shuffle_epi32(loaded, _MM_SHUFFLE(1, 0, 3, 2));
}

INLINE vec vec_xor(vec a, vec b) {
    return _mm256_xor_si256(a, b);
}

INLINE vec vec_and(vec a, vec b) {
    return _mm256_and_si256(a, b);
}

INLINE vec vec_multiply_add(vec a, vec b, vec sum) {
    return vec_xor(vec_xor(sum, _mm256_clmulepi64_epi128(a, b, 0x00)),
                   _mm256_clmulepi64_epi128(a, b, 0x11));
}

#endif
