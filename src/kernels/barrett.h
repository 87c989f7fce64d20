/* Barrett reduction: from a 128-bit product to a state. */
#ifndef HOTLOOP_KERNELS_BARRETT_H
#define HOTLOOP_KERNELS_BARRETT_H

#include "kernels/contract/instruction.h"
#include "kernels/contract/lane.h"

INLINE lane lane_twice(uint64_t word) {
    return lane_make(word, word);
}

INLINE lane word_product(uint64_t a, uint64_t b) {
    return lane_multiply_low(lane_make(a, 0), lane_make(b, 0));
}

/* t mod G = t + q * G, where q = floor(t / G) = hi(hi(t) * mu) and mu = floor(x^128 / G). The
 * result is in the half that state_of reads. `may_be_64_bits` is false if the CRC is narrower. */
INLINE lane barrett(lane t, const struct constants *constants, bool reflected,
                    bool may_be_64_bits) {
    const lane mu = lane_twice(constants->quotient);
    const lane divisor = lane_twice(constants->divisor);
    if (reflected) {
        /* A reflected product gains a factor x, so mu and G are stored divided by x. If G has a
         * constant term, that drops it: q * G = x * q * floor(G / x) + q. */
        const lane q = lane_multiply_low(t, mu);
        const lane dropped = lane_and(lane_swap(q), lane_twice(constants->constant_term));
        return lane_xor(may_be_64_bits ? lane_xor(t, dropped) : t, lane_multiply_low(q, divisor));
    }
    /* mu = x^64 + mu', so q = hi(hi(t) * mu') + hi(t). */
    const lane q = lane_xor(lane_multiply_high(t, mu), t);
    return lane_xor(t, lane_multiply_high(q, divisor));
}

INLINE uint64_t state_of(lane reduced, bool reflected) {
    return reflected ? lane_high(reduced) : lane_low(reduced);
}

INLINE uint64_t reduce(lane t, const struct constants *constants, bool reflected) {
    return state_of(barrett(t, constants, reflected, true), reflected);
}

/* For a 32-bit CRC t has 96 bits, and the instruction reduces the 64 highest powers in one step. */
INLINE uint32_t reduce_by_instruction(lane t, enum family family) {
    return (uint32_t)(crc_u64(0, lane_low(t), family) ^ lane_high(t));
}

#endif
