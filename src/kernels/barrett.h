/* Barrett reduction: from a 128-bit product to a state. */
#ifndef HOTLOOP_KERNELS_BARRETT_H
#define HOTLOOP_KERNELS_BARRETT_H

#include "kernels/contract/block.h"
#include "kernels/contract/instruction.h"

INLINE block block_twice(uint64_t word) {
    return block_make(word, word);
}

INLINE block word_product(uint64_t a, uint64_t b) {
    return block_multiply_low(block_make(a, 0), block_make(b, 0));
}

/* t mod G = t + q * G, where q = floor(t / G) = hi(hi(t) * mu) and mu = floor(x^128 / G). The
 * result is in the half that state_of reads. `may_be_64_bits` is false if the CRC is narrower. */
INLINE block barrett(block t, const struct constants *constants, bool reflected,
                     bool may_be_64_bits) {
    const block mu = block_twice(constants->quotient);
    const block divisor = block_twice(constants->divisor);
    if (reflected) {
        /* A reflected product gains a factor x, so mu and G are stored divided by x. If G has a
         * constant term, that drops it: q * G = x * q * floor(G / x) + q. */
        const block q = block_multiply_low(t, mu);
        const block dropped = block_and(block_swap(q), block_twice(constants->constant_term));
        return block_xor(may_be_64_bits ? block_xor(t, dropped) : t,
                         block_multiply_low(q, divisor));
    }
    /* mu = x^64 + mu', so q = hi(hi(t) * mu') + hi(t). */
    const block q = block_xor(block_multiply_high(t, mu), t);
    return block_xor(t, block_multiply_high(q, divisor));
}

INLINE uint64_t state_of(block reduced, bool reflected) {
    return reflected ? block_high(reduced) : block_low(reduced);
}

INLINE uint64_t reduce(block t, const struct constants *constants, bool reflected) {
    return state_of(barrett(t, constants, reflected, true), reflected);
}

/* For a 32-bit CRC t has 96 bits, and the instruction reduces the 64 highest powers in one step. */
INLINE uint32_t reduce_by_instruction(block t, enum family family) {
    return (uint32_t)(crc_u64(0, block_low(t), family) ^ block_high(t));
}

#endif
