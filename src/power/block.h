/* A `block` on vpmsumd. */
#ifndef HOTLOOP_POWER_BLOCK_H
#define HOTLOOP_POWER_BLOCK_H

#include "kernels/plain/vector_block.h"
#include "power/load.h"

INLINE block block_load(const uint8_t *bytes, bool reflected) {
    if (is_native_order(reflected)) {
        return load_native(bytes);
    }
#if HAS_POWER9_INSTRUCTIONS && defined(POWER9_LOAD_REVERSED)
    return (block)POWER9_LOAD_REVERSED(bytes);
#elif HAS_POWER9_INSTRUCTIONS
    block reversed;
    __asm__("xxbrq %x0, %x1" : "=wa"(reversed) : "wa"(load_native(bytes)));
    return reversed;
#else
    return reverse_by_shuffle(load_native(bytes));
#endif
}

INLINE block block_load_words(const uint64_t *words, bool reflected) {
    return is_native_order(reflected) ? load_native(words) : block_swap(load_native(words));
}

INLINE block block_multiply_add(block a, block b, block sum) {
    return POWER_VPMSUMD(a, b) ^ sum;
}

INLINE block block_multiply_low(block a, block b) {
    return POWER_VPMSUMD(a, low_half(b));
}

INLINE block block_multiply_high(block a, block b) {
    return POWER_VPMSUMD(a, high_half(b));
}

#endif
