/* The 128-bit primitives of reduce.inc and weigh.inc. */
#ifndef HOTLOOP_X86_BLOCK_H
#define HOTLOOP_X86_BLOCK_H

#include "compiler.h"

#include <immintrin.h>

typedef __m128i block;

/* The truth table of a ^ b ^ c, for ternary logic. */
#define XOR3 0x96

#define block_xor _mm_xor_si128
#define block_and _mm_and_si128
#define block_swap(b) _mm_shuffle_epi32(b, _MM_SHUFFLE(1, 0, 3, 2))
#define block_multiply_low(a, b) _mm_clmulepi64_si128(a, b, 0x00)
#define block_multiply_high(a, b) _mm_clmulepi64_si128(a, b, 0x11)

INLINE block block_xor3(block a, block b, block c) {
#ifdef TERNARY_LOGIC
    return _mm_ternarylogic_epi64(a, b, c, XOR3);
#else
    return block_xor(block_xor(a, b), c);
#endif
}

INLINE block block_make(uint64_t low, uint64_t high) {
    return _mm_set_epi64x((long long)high, (long long)low);
}

INLINE uint64_t block_low(block b) {
    return (uint64_t)_mm_cvtsi128_si64(b);
}

INLINE uint64_t block_high(block b) {
    return (uint64_t)_mm_extract_epi64(b, 1);
}

INLINE block byte_reversal(void) {
    return _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

INLINE block block_load_words(const void *words) {
    return _mm_loadu_si128(words);
}

INLINE block block_load(const uint8_t *bytes, bool reflected) {
    const block loaded = block_load_words(bytes);
    return reflected ? loaded : _mm_shuffle_epi8(loaded, byte_reversal());
}

#endif
