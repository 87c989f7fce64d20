/* A `wide` as an array of vecs, but for wide_multiply_add. */
#ifndef HOTLOOP_KERNELS_PLAIN_VEC_ARRAY_H
#define HOTLOOP_KERNELS_PLAIN_VEC_ARRAY_H

#include "kernels/contract/vec.h"

enum { VECS_IN_WIDE = WIDE_BYTES / VEC_BYTES };

typedef struct {
    vec at[VECS_IN_WIDE];
} wide;

INLINE wide wide_load(const uint8_t *bytes, bool reflected) {
    wide result;
    UNROLLED
    for (size_t index = 0; index < VECS_IN_WIDE; index++) {
        result.at[index] = vec_load(bytes + index * VEC_BYTES, reflected);
    }
    return result;
}

INLINE wide wide_load_words(const uint64_t *words, bool reflected) {
    wide result;
    UNROLLED
    for (size_t index = 0; index < VECS_IN_WIDE; index++) {
        result.at[index] = vec_load_words(words + index * VEC_BYTES / 8, reflected);
    }
    return result;
}

INLINE wide wide_xor(wide a, wide b) {
    wide result;
    UNROLLED
    for (size_t index = 0; index < VECS_IN_WIDE; index++) {
        result.at[index] = vec_xor(a.at[index], b.at[index]);
    }
    return result;
}

INLINE wide wide_repeat(vec v) {
    wide result;
    UNROLLED
    for (size_t index = 0; index < VECS_IN_WIDE; index++) {
        result.at[index] = v;
    }
    return result;
}

INLINE wide wide_first(vec v) {
    wide result;
    UNROLLED
    for (size_t index = 0; index < VECS_IN_WIDE; index++) {
        result.at[index] = index == 0 ? v : vec_first(lane_make(0, 0));
    }
    return result;
}

INLINE vec wide_sum(wide w) {
    vec sum = w.at[0];
    UNROLLED
    for (size_t index = 1; index < VECS_IN_WIDE; index++) {
        sum = vec_xor(sum, w.at[index]);
    }
    return sum;
}

#endif
