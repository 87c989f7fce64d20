/* What WIDE_PRIMITIVES must define. A `wide` is to a vec what a vec is to a lane. The loops over
 * long inputs run on it. It is wider than a vec where the widest registers are too slow to wake for
 * a short input. */
#ifndef HOTLOOP_KERNELS_CONTRACT_WIDE_H
#define HOTLOOP_KERNELS_CONTRACT_WIDE_H

#include "kernels/contract/vec.h"

#include WIDE_PRIMITIVES

_Static_assert(sizeof(wide) == WIDE_BYTES, "WIDE_BYTES must be the size of a wide");

// NOLINTBEGIN(readability-redundant-declaration): a wrong signature must not compile
INLINE wide wide_load(const uint8_t *bytes, bool reflected);
INLINE wide wide_load_words(const uint64_t *words, bool reflected);
INLINE wide wide_xor(wide a, wide b);
INLINE wide wide_multiply_add(wide a, wide b, wide sum);
INLINE wide wide_repeat(vec v);
INLINE wide wide_first(vec v);
INLINE vec wide_sum(wide w);
// NOLINTEND(readability-redundant-declaration)

#endif
