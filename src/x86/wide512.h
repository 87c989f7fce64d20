/* A `wide` on AVX-512 and VPCLMULQDQ. */
#ifndef HOTLOOP_X86_WIDE512_H
#define HOTLOOP_X86_WIDE512_H

#include "x86/vec256.h"

typedef __m512i wide;

INLINE wide wide_repeat(vec v) {
    return _mm512_broadcast_i64x4(v);
}

INLINE wide wide_first(vec v) {
#if COMPILER_HAS_ZERO_EXTENSIONS
    return _mm512_zextsi256_si512(v);
#else
    return _mm512_inserti64x4(_mm512_setzero_si512(), v, 0);
#endif
}

INLINE vec wide_sum(wide w) {
    return vec_xor(_mm512_castsi512_si256(w), _mm512_extracti64x4_epi64(w, 1));
}

INLINE wide wide_load(const uint8_t *bytes, bool reflected) {
    const wide loaded = _mm512_loadu_si512(bytes);
    return reflected ? loaded
                     : _mm512_shuffle_epi8(loaded, _mm512_broadcast_i32x4(byte_reversal()));
}

INLINE wide wide_load_words(const uint64_t *words, bool reflected) {
    const wide loaded = _mm512_loadu_si512(words);
    return reflected ? loaded : _mm512_alignr_epi8(loaded, loaded, 8);
}

INLINE wide wide_xor(wide a, wide b) {
    return _mm512_xor_si512(a, b);
}

INLINE wide wide_multiply_add(wide a, wide b, wide sum) {
    return _mm512_ternarylogic_epi64(_mm512_clmulepi64_epi128(a, b, 0x00),
                                     _mm512_clmulepi64_epi128(a, b, 0x11), sum, XOR3);
}

#endif
