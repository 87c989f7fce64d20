/* A `wide` as four lanes. Neoverse runs EOR3 on only one of its four
 * vector pipes, so the last lane uses two EORs. */
#ifndef HOTLOOP_ARM64_WIDE_EOR3_H
#define HOTLOOP_ARM64_WIDE_EOR3_H

#include "kernels/plain/vec_array.h"

INLINE lane multiply_add_by_two_xors(lane a, lane b, lane sum) {
    sum = lane_xor(sum, lane_multiply_low(a, b));
    __asm__("" : "+w"(sum)); /* keeps the compiler from making an EOR3 of them */
    return lane_xor(sum, lane_multiply_high(a, b));
}

INLINE wide wide_multiply_add(wide a, wide b, wide sum) {
    return (wide){{
        vec_multiply_add(a.at[0], b.at[0], sum.at[0]),
        vec_multiply_add(a.at[1], b.at[1], sum.at[1]),
        vec_multiply_add(a.at[2], b.at[2], sum.at[2]),
        {{multiply_add_by_two_xors(a.at[3].at[0], b.at[3].at[0], sum.at[3].at[0])}},
    }};
}

#endif
