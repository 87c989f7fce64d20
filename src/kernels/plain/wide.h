/* A `wide` as an array of vecs, usually of one. */
#ifndef HOTLOOP_KERNELS_PLAIN_WIDE_H
#define HOTLOOP_KERNELS_PLAIN_WIDE_H

#include "kernels/plain/vec_array.h"

INLINE wide wide_multiply_add(wide a, wide b, wide sum) {
    wide result;
    UNROLLED
    for (size_t index = 0; index < VECS_IN_WIDE; index++) {
        result.at[index] = vec_multiply_add(a.at[index], b.at[index], sum.at[index]);
    }
    return result;
}

#endif
