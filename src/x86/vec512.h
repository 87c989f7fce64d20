/* The `vec` of weigh.inc in AVX-512 registers. */
#ifndef HOTLOOP_X86_VEC512_H
#define HOTLOOP_X86_VEC512_H

#include "x86/block.h"

typedef __m512i vec;

enum { VEC_BYTES = 64 };

#define vec_xor _mm512_xor_si512
#define vec_and _mm512_and_si512
#define vec_swap(v) _mm512_alignr_epi8(v, v, 8)
#define vec_repeat _mm512_broadcast_i32x4
#define vec_first _mm512_zextsi128_si512
#define vec_store _mm512_storeu_si512
#define vec_load_words _mm512_loadu_si512

INLINE vec vec_load(const uint8_t *bytes, bool reflected) {
    const vec loaded = vec_load_words(bytes);
    return reflected ? loaded : _mm512_shuffle_epi8(loaded, vec_repeat(byte_reversal()));
}

INLINE vec vec_multiply_add(vec words, vec weights, vec sum) {
    return _mm512_ternarylogic_epi64(_mm512_clmulepi64_epi128(words, weights, 0x00),
                                     _mm512_clmulepi64_epi128(words, weights, 0x11), sum, XOR3);
}

INLINE block vec_sum(vec v) {
    const __m256i half =
        _mm256_xor_si256(_mm512_castsi512_si256(v), _mm512_extracti64x4_epi64(v, 1));
    return block_xor(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
}

#endif
