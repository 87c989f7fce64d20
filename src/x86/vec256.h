/* The `vec` of weigh.inc in AVX2 registers. */
#ifndef HOTLOOP_X86_VEC256_H
#define HOTLOOP_X86_VEC256_H

#include "x86/block.h"

typedef __m256i vec;

enum { VEC_BYTES = 32 };

#define vec_xor _mm256_xor_si256
#define vec_and _mm256_and_si256
#define vec_swap(v) _mm256_shuffle_epi32(v, _MM_SHUFFLE(1, 0, 3, 2))
#define vec_store(bytes, v) _mm256_storeu_si256((void *)(bytes), v)
#define vec_repeat _mm256_broadcastsi128_si256
#define vec_first _mm256_zextsi128_si256

INLINE vec vec_load_words(const void *words) {
    return _mm256_loadu_si256(words);
}

INLINE vec vec_load(const uint8_t *bytes, bool reflected) {
    const vec loaded = vec_load_words(bytes);
    return reflected ? loaded : _mm256_shuffle_epi8(loaded, vec_repeat(byte_reversal()));
}

INLINE vec vec_multiply_add(vec words, vec weights, vec sum) {
    return vec_xor(vec_xor(sum, _mm256_clmulepi64_epi128(words, weights, 0x00)),
                   _mm256_clmulepi64_epi128(words, weights, 0x11));
}

INLINE block vec_sum(vec v) {
    return block_xor(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));
}

#endif
