/* A `vec` as an array of blocks, usually of one. */
#ifndef HOTLOOP_KERNELS_PLAIN_VEC_H
#define HOTLOOP_KERNELS_PLAIN_VEC_H

#include "kernels/contract/block.h"

enum { BLOCKS_IN_VEC = VEC_BYTES / BLOCK_BYTES };

typedef struct {
    block at[BLOCKS_IN_VEC];
} vec;

INLINE vec vec_load(const uint8_t *bytes, bool reflected) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < BLOCKS_IN_VEC; index++) {
        result.at[index] = block_load(bytes + index * BLOCK_BYTES, reflected);
    }
    return result;
}

INLINE vec vec_load_words(const uint64_t *words, bool reflected) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < BLOCKS_IN_VEC; index++) {
        result.at[index] = block_load_words(words + index * BLOCK_BYTES / 8, reflected);
    }
    return result;
}

INLINE vec vec_xor(vec a, vec b) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < BLOCKS_IN_VEC; index++) {
        result.at[index] = block_xor(a.at[index], b.at[index]);
    }
    return result;
}

INLINE vec vec_and(vec a, vec b) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < BLOCKS_IN_VEC; index++) {
        result.at[index] = block_and(a.at[index], b.at[index]);
    }
    return result;
}

INLINE vec vec_multiply_add(vec a, vec b, vec sum) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < BLOCKS_IN_VEC; index++) {
        result.at[index] = block_multiply_add(a.at[index], b.at[index], sum.at[index]);
    }
    return result;
}

INLINE vec vec_repeat(block b) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < BLOCKS_IN_VEC; index++) {
        result.at[index] = b;
    }
    return result;
}

INLINE vec vec_first(block b) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < BLOCKS_IN_VEC; index++) {
        result.at[index] = index == 0 ? b : block_make(0, 0);
    }
    return result;
}

INLINE block vec_sum(vec v) {
    block sum = v.at[0];
    UNROLLED
    for (size_t index = 1; index < BLOCKS_IN_VEC; index++) {
        sum = block_xor(sum, v.at[index]);
    }
    return sum;
}

#endif
