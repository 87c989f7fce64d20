/* A `vec` as an array of lanes, usually of one. */
#ifndef HOTLOOP_KERNELS_PLAIN_VEC_H
#define HOTLOOP_KERNELS_PLAIN_VEC_H

#include "kernels/contract/lane.h"

enum { LANES_IN_VEC = VEC_BYTES / LANE_BYTES };

typedef struct {
    lane at[LANES_IN_VEC];
} vec;

INLINE vec vec_load(const uint8_t *bytes, bool reflected) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < LANES_IN_VEC; index++) {
        result.at[index] = lane_load(bytes + index * LANE_BYTES, reflected);
    }
    return result;
}

INLINE vec vec_load_words(const uint64_t *words, bool reflected) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < LANES_IN_VEC; index++) {
        result.at[index] = lane_load_words(words + index * LANE_BYTES / 8, reflected);
    }
    return result;
}

INLINE vec vec_xor(vec a, vec b) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < LANES_IN_VEC; index++) {
        result.at[index] = lane_xor(a.at[index], b.at[index]);
    }
    return result;
}

INLINE vec vec_and(vec a, vec b) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < LANES_IN_VEC; index++) {
        result.at[index] = lane_and(a.at[index], b.at[index]);
    }
    return result;
}

INLINE vec vec_multiply_add(vec a, vec b, vec sum) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < LANES_IN_VEC; index++) {
        result.at[index] = lane_multiply_add(a.at[index], b.at[index], sum.at[index]);
    }
    return result;
}

INLINE vec vec_repeat(lane b) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < LANES_IN_VEC; index++) {
        result.at[index] = b;
    }
    return result;
}

INLINE vec vec_first(lane b) {
    vec result;
    UNROLLED
    for (size_t index = 0; index < LANES_IN_VEC; index++) {
        result.at[index] = index == 0 ? b : lane_make(0, 0);
    }
    return result;
}

INLINE lane vec_sum(vec v) {
    lane sum = v.at[0];
    UNROLLED
    for (size_t index = 1; index < LANES_IN_VEC; index++) {
        sum = lane_xor(sum, v.at[index]);
    }
    return sum;
}

#endif
