/* A `vec` on AVX-512 and VPCLMULQDQ. */
#ifndef HOTLOOP_X86_VEC512_H
#define HOTLOOP_X86_VEC512_H

#include "x86/lane.h"

typedef __m512i vec;

INLINE vec vec_repeat(lane b) {
    return _mm512_broadcast_i32x4(b);
}

INLINE vec vec_first(lane b) {
    if (IS_CONSTANT(b[1]) && b[1] == 0) { /* a state: this spares GCC a second move */
        return _mm512_set_epi64(0, 0, 0, 0, 0, 0, 0, b[0]);
    }
#if COMPILER_HAS_ZERO_EXTENSIONS
    return _mm512_zextsi128_si512(b);
#else
    return _mm512_inserti32x4(_mm512_setzero_si512(), b, 0);
#endif
}

/* Every method's use of vecs ends here. */
INLINE lane vec_sum(vec v) {
    const __m256i half =
        _mm256_xor_si256(_mm512_castsi512_si256(v), _mm512_extracti64x4_epi64(v, 1));
    const lane sum = lane_xor(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    if (!COMPILER_CLEARS_UPPER_HALVES) {
        _mm256_zeroupper();
    }
    return sum;
}

INLINE vec vec_load(const uint8_t *bytes, bool reflected) {
    const vec loaded = _mm512_loadu_si512(bytes);
    return reflected ? loaded : _mm512_shuffle_epi8(loaded, vec_repeat(byte_reversal()));
}

INLINE vec vec_load_words(const uint64_t *words, bool reflected) {
    const vec loaded = _mm512_loadu_si512(words);
    return reflected ? loaded : _mm512_alignr_epi8(loaded, loaded, 8);
}

INLINE vec vec_xor(vec a, vec b) {
    return _mm512_xor_si512(a, b);
}

INLINE vec vec_and(vec a, vec b) {
    return _mm512_and_si512(a, b);
}

INLINE vec vec_multiply_add(vec a, vec b, vec sum) {
    return _mm512_ternarylogic_epi64(_mm512_clmulepi64_epi128(a, b, 0x00),
                                     _mm512_clmulepi64_epi128(a, b, 0x11), sum, XOR3);
}

#endif
