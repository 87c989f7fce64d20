/* A `block` on NEON and VMULL.P64. In assembly, %e and %f are a register's low and high half. */
#ifndef HOTLOOP_ARM_BLOCK_H
#define HOTLOOP_ARM_BLOCK_H

#include "kernels/plain/vector_block.h"

INLINE block block_load(const uint8_t *bytes, bool reflected) {
    typedef block_bytes loadable OVER_BYTES(1);
    block loaded = (block) * (const loadable *)(const void *)bytes;
    if (!reflected) { /* a shuffle would take a table, and two lookups */
        __asm__("vrev64.8 %q0, %q1" : "=w"(loaded) : "w"(block_swap(loaded)));
    }
    return loaded;
}

INLINE block block_load_words(const uint64_t *words, bool reflected) {
    const block loaded = block_load((const uint8_t *)words, true);
    return reflected ? loaded : block_swap(loaded);
}

INLINE block block_multiply_low(block a, block b) {
    block product;
    __asm__("vmull.p64 %q0, %e1, %e2" : "=w"(product) : "w"(a), "w"(b));
    return product;
}

INLINE block block_multiply_high(block a, block b) {
    block product;
    __asm__("vmull.p64 %q0, %f1, %f2" : "=w"(product) : "w"(a), "w"(b));
    return product;
}

INLINE block block_multiply_add(block a, block b, block sum) {
    return sum ^ block_multiply_low(a, b) ^ block_multiply_high(a, b);
}

#endif
