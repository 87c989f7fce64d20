/* Copying a short input without a call, in moves of the backend's own width. */
#ifndef HOTLOOP_KERNELS_COPY_SHORT_H
#define HOTLOOP_KERNELS_COPY_SHORT_H

#include "kernels/weigh.h"

/* memcpy would leave the width of the move to the compiler, which may pick one that the backend
 * avoids. */
INLINE void copy_vec(uint8_t *to, const uint8_t *from) {
    typedef uint8_t moved VECTOR_OF(VEC_BYTES) OVER_BYTES(1);
    *(moved *)(void *)to = *(const moved *)(const void *)from;
}

/* For `width` to twice as many bytes. `width` is a constant. */
INLINE void copy_both_ends(uint8_t *to, const uint8_t *from, size_t size, size_t width) {
    copy_bytes(to, from, width);
    copy_bytes(to + size - width, from + size - width, width);
}

/* For any size. Between the first vec and the last, the stores are aligned. */
INLINE void copy_short(uint8_t *to, const uint8_t *from, size_t size) {
    if (LIKELY(size >= VEC_BYTES)) {
        const size_t last = size - VEC_BYTES;
        copy_vec(to, from);
        NOT_UNROLLED
        for (size_t at = VEC_BYTES - (uintptr_t)to % VEC_BYTES; at < last; at += VEC_BYTES) {
            copy_vec(to + at, from + at);
            HIDE_VALUE(at); /* or the compiler would call memcpy */
        }
        copy_vec(to + last, from + last);
    } else if (VEC_BYTES > 32 && size >= 32) {
        copy_both_ends(to, from, size, 32);
    } else if (VEC_BYTES > 16 && size >= 16) {
        copy_both_ends(to, from, size, 16);
    } else if (size >= 8) {
        copy_both_ends(to, from, size, 8);
    } else if (size >= 4) {
        copy_both_ends(to, from, size, 4);
    } else if (size > 0) {
        to[size / 2] = from[size / 2];
        copy_both_ends(to, from, size, 1);
    }
}

/* Weighs more than a vec, and copies it. The state has its own multiply, so that in a chain of
 * calls nothing else waits. */
INLINE lane weigh_and_copy(uint64_t state, const uint8_t *data, size_t size,
                           const struct constants *constants, bool reflected, uint8_t *copy) {
    const uint64_t *weights = near_powers(constants, size);
    const size_t last = size - VEC_BYTES;
    vec sum =
        weigh_last_vec(data + size, (size - 1) % VEC_BYTES + 1, vec_zero(), constants, reflected);
    copy_vec(copy, data);
    NOT_UNROLLED
    for (size_t at = VEC_BYTES; at < last; at += VEC_BYTES) {
        sum = vec_weigh(vec_load(data + at, reflected), weights + at / 8, sum, reflected);
        copy_vec(copy + at, data + at);
    }
    copy_vec(copy + last, data + last);
    sum = vec_weigh(vec_load(data, reflected), weights, sum, reflected);
    return lane_xor(vec_sum(sum), word_product(state, *weights));
}

#endif
