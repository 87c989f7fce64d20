/* What VEC_PRIMITIVES must define. A `vec` is one or more lanes, in the order of their addresses.
 * Short inputs run on it. An operation with the name of a lane's does the same to each lane. */
#ifndef HOTLOOP_KERNELS_CONTRACT_VEC_H
#define HOTLOOP_KERNELS_CONTRACT_VEC_H

#include "kernels/contract/lane.h"

#include VEC_PRIMITIVES

_Static_assert(sizeof(vec) == VEC_BYTES, "VEC_BYTES must be the size of a vec");

// NOLINTBEGIN(readability-redundant-declaration): a wrong signature must not compile
INLINE vec vec_load(const uint8_t *bytes, bool reflected);
INLINE vec vec_load_words(const uint64_t *words, bool reflected);
INLINE vec vec_xor(vec a, vec b);
INLINE vec vec_and(vec a, vec b);
INLINE vec vec_multiply_add(vec a, vec b, vec sum);
INLINE vec vec_repeat(lane b); /* b in every lane */
INLINE vec vec_first(lane b);  /* b, and then zeros */
INLINE lane vec_sum(vec v);    /* the XOR of its lanes */
// NOLINTEND(readability-redundant-declaration)

#endif
