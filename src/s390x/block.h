/* A `block` on the vector facility. HAS_REVERSING_LOAD takes a z15. */
#ifndef HOTLOOP_S390X_BLOCK_H
#define HOTLOOP_S390X_BLOCK_H

#include "kernels/plain/vector_block.h"

#ifndef HAS_REVERSING_LOAD
#error "HAS_REVERSING_LOAD must be 0 or 1"
#endif

INLINE block load_native(const void *bytes) {
    block loaded;
    copy_bytes(&loaded, bytes, sizeof loaded);
    return loaded;
}

INLINE block block_load(const uint8_t *bytes, bool reflected) {
    if (is_native_order(reflected)) {
        return load_native(bytes);
    }
#if HAS_REVERSING_LOAD
    block loaded;
    __asm__("vlbrq %0, %1" : "=v"(loaded) : "R"(*(const uint8_t(*)[16])bytes));
    return loaded;
#else
    return reverse_by_shuffle(load_native(bytes));
#endif
}

INLINE block block_load_words(const uint64_t *words, bool reflected) {
    return is_native_order(reflected) ? load_native(words) : block_swap(load_native(words));
}

INLINE block block_multiply_add(block a, block b, block sum) {
    block result;
    __asm__("vgfmag %0, %1, %2, %3" : "=v"(result) : "v"(a), "v"(b), "v"(sum));
    return result;
}

INLINE block block_multiply_low(block a, block b) {
    return block_multiply_add(a, low_half(b), block_make(0, 0));
}

INLINE block block_multiply_high(block a, block b) {
    return block_multiply_add(a, high_half(b), block_make(0, 0));
}

#endif
