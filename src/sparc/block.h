/* The 128-bit primitives of reduce.inc and weigh.inc, in pairs of integer registers with VIS3's
 * xmulx and xmulxhi. Loads must be 8-byte aligned. */
#ifndef HOTLOOP_SPARC_BLOCK_H
#define HOTLOOP_SPARC_BLOCK_H

#include "sparc/loads.h"

typedef struct {
    uint64_t low, high;
} block;

#define block_make(low, high) ((block){low, high})
#define block_low(b) ((b).low)
#define block_high(b) ((b).high)
#define block_xor3(a, b, c) block_xor(block_xor(a, b), c)
#define block_multiply_low(a, b) multiply((a).low, (b).low)
#define block_multiply_high(a, b) multiply((a).high, (b).high)

INLINE block block_xor(block a, block b) {
    return block_make(a.low ^ b.low, a.high ^ b.high);
}

INLINE block block_and(block a, block b) {
    return block_make(a.low & b.low, a.high & b.high);
}

INLINE block block_swap(block b) {
    return block_make(b.high, b.low);
}

INLINE block multiply(uint64_t a, uint64_t b) {
    block product;
    __asm__("xmulx %1, %2, %0" : "=r"(product.low) : "r"(a), "r"(b));
    __asm__("xmulxhi %1, %2, %0" : "=r"(product.high) : "r"(a), "r"(b));
    return product;
}

INLINE block block_load_words(const uint64_t *words) {
    return block_make(words[0], words[1]);
}

INLINE block block_load(const uint8_t *bytes, bool reflected) {
    return reflected ? block_make(load_aligned_le64(bytes), load_aligned_le64(bytes + 8))
                     : block_make(load_aligned_be64(bytes + 8), load_aligned_be64(bytes));
}

#endif
