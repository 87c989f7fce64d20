/* What BLOCK_PRIMITIVES must define: the carry-less multiplier.
 *
 * A `block` is a 128-bit number, with a low and a high half. How a register holds it is the
 * backend's own business, so nothing here depends on the CPU's byte order.
 *
 * A block of message is two words. In a reflected CRC the first is the low half, and each is read
 * little-endian. In an unreflected CRC the first is the high half, and each is read big-endian. */
#ifndef HOTLOOP_KERNELS_CONTRACT_BLOCK_H
#define HOTLOOP_KERNELS_CONTRACT_BLOCK_H

#include "kernels/parameters.h"

#include BLOCK_PRIMITIVES

_Static_assert(sizeof(block) == BLOCK_BYTES, "a block has 128 bits");

// NOLINTBEGIN(readability-redundant-declaration): a wrong signature must not compile
INLINE block block_make(uint64_t low, uint64_t high);
INLINE uint64_t block_low(block b);
INLINE uint64_t block_high(block b);
INLINE block block_xor(block a, block b);
INLINE block block_and(block a, block b);
INLINE block block_swap(block b); /* exchanges the halves */

/* 16 bytes of message, at LOAD_ALIGNMENT. */
INLINE block block_load(const uint8_t *bytes, bool reflected);

/* Two numbers, in the halves where a block of message has its first and its second word. */
INLINE block block_load_words(const uint64_t *words, bool reflected);

/* Carry-less products: low(a) * low(b); high(a) * high(b); and those two + sum. */
INLINE block block_multiply_low(block a, block b);
INLINE block block_multiply_high(block a, block b);
INLINE block block_multiply_add(block a, block b, block sum);
// NOLINTEND(readability-redundant-declaration)

#endif
