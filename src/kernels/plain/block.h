/* A `block` as two integers, for a CPU that multiplies in those. WORD_PRIMITIVES must define:
 *
 *     uint64_t word_multiply(uint64_t a, uint64_t b, uint64_t *high)   the carry-less product
 *     uint64_t word_reverse_bytes(uint64_t word)
 */
#ifndef HOTLOOP_KERNELS_PLAIN_BLOCK_H
#define HOTLOOP_KERNELS_PLAIN_BLOCK_H

#include "kernels/loads.h"
#include "kernels/parameters.h"

#ifndef WORD_PRIMITIVES
#error "a block of two integers needs WORD_PRIMITIVES in place of BLOCK_PRIMITIVES"
#endif

#include WORD_PRIMITIVES

typedef struct {
    uint64_t low, high;
} block;

INLINE block block_make(uint64_t low, uint64_t high) {
    return (block){low, high};
}

INLINE uint64_t block_low(block b) {
    return b.low;
}

INLINE uint64_t block_high(block b) {
    return b.high;
}

INLINE block block_xor(block a, block b) {
    return block_make(a.low ^ b.low, a.high ^ b.high);
}

INLINE block block_and(block a, block b) {
    return block_make(a.low & b.low, a.high & b.high);
}

INLINE block block_swap(block b) {
    return block_make(b.high, b.low);
}

INLINE uint64_t load_message_word(const uint8_t *bytes, bool reflected) {
    if (LOAD_ALIGNMENT == 8 && !reflected && IS_BIG_ENDIAN) {
        return load_aligned_native64(bytes);
    }
    const uint64_t word = LOAD_ALIGNMENT == 8 ? load_aligned_le64(bytes) : load_le64(bytes);
    return reflected ? word : word_reverse_bytes(word);
}

INLINE block block_load(const uint8_t *bytes, bool reflected) {
    const uint64_t first = load_message_word(bytes, reflected);
    const uint64_t second = load_message_word(bytes + 8, reflected);
    return reflected ? block_make(first, second) : block_make(second, first);
}

INLINE block block_load_words(const uint64_t *words, bool reflected) {
    return reflected ? block_make(words[0], words[1]) : block_make(words[1], words[0]);
}

INLINE block block_multiply_low(block a, block b) {
    block product;
    product.low = word_multiply(a.low, b.low, &product.high);
    return product;
}

INLINE block block_multiply_high(block a, block b) {
    return block_multiply_low(block_swap(a), block_swap(b));
}

INLINE block block_multiply_add(block a, block b, block sum) {
    return block_xor(block_xor(sum, block_multiply_low(a, b)), block_multiply_high(a, b));
}

#endif
