/* What LANE_PRIMITIVES must define: the carry-less multiplier.
 *
 * A `lane` is a 128-bit number, with a low and a high half. How a register holds it is the
 * backend's own business, so nothing here depends on the CPU's byte order.
 *
 * A lane of message is two words. In a reflected CRC the first is the low half, and each is read
 * little-endian. In an unreflected CRC the first is the high half, and each is read big-endian. */
#ifndef HOTLOOP_KERNELS_CONTRACT_LANE_H
#define HOTLOOP_KERNELS_CONTRACT_LANE_H

#include "kernels/parameters.h"

#include LANE_PRIMITIVES

_Static_assert(sizeof(lane) == LANE_BYTES, "a lane has 128 bits");

// NOLINTBEGIN(readability-redundant-declaration): a wrong signature must not compile
INLINE lane lane_make(uint64_t low, uint64_t high);
INLINE uint64_t lane_low(lane b);
INLINE uint64_t lane_high(lane b);
INLINE lane lane_xor(lane a, lane b);
INLINE lane lane_and(lane a, lane b);
INLINE lane lane_swap(lane b); /* exchanges the halves */

/* 16 bytes of message, at LOAD_ALIGNMENT. */
INLINE lane lane_load(const uint8_t *bytes, bool reflected);

/* Two numbers, in the halves where a lane of message has its first and its second word. */
INLINE lane lane_load_words(const uint64_t *words, bool reflected);

/* Carry-less products: low(a) * low(b); high(a) * high(b); and those two + sum. */
INLINE lane lane_multiply_low(lane a, lane b);
INLINE lane lane_multiply_high(lane a, lane b);
INLINE lane lane_multiply_add(lane a, lane b, lane sum);
// NOLINTEND(readability-redundant-declaration)

#endif
