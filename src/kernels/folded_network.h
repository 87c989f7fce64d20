/* CRC-32's polynomial by a network whose remainder is folded as it comes, so that the last XORs run
 * beside the multiplies. That is faster than a shortener on a page, and costs a copy of the
 * network, whose last steps are there for each bit order. */
#ifndef HOTLOOP_KERNELS_FOLDED_NETWORK_H
#define HOTLOOP_KERNELS_FOLDED_NETWORK_H

#include "kernels/fold.h"
#include "kernels/slice.h"

#ifdef FOLDED_NETWORK
#define LANE_BYTES WIDE_BYTES
#define NETWORK FOLDED_NETWORK
#include "kernels/network.h"

#define FOLDED(name) PASTE(FOLDED_NETWORK, _##name)

_Static_assert(FOLDED(DEGREE) % FOLD_WIDES == 0, "the remainder must be whole strides");

/* The state after the network's remainder, whose lanes are at data, and the bytes up to `end`. */
INLINE uint64_t fold_remainder(enum family family, struct signals *signals, const uint8_t *data,
                               const uint8_t *end, const struct constants *constants) {
    const bool reflected = is_reflected(family);
    const wide step = fold_step(FOLD_STRIDE, constants, reflected);
    wide accumulators[FOLD_WIDES];
    UNROLLED_FULLY
    for (size_t index = 0; index < FOLDED(DEGREE); index++) {
        const lane remainder = FOLDED(remainder_lane)(signals, data, index);
        const wide next = wide_load((const uint8_t *)&remainder, reflected);
        wide *accumulator = &accumulators[index % FOLD_WIDES];
        *accumulator = index < FOLD_WIDES ? next : wide_multiply_add(*accumulator, step, next);
        COMPUTE_NOW(*accumulator);
    }
    NOT_UNROLLED
    for (data += FOLDED(DEGREE) * LANE_BYTES; end - data >= FOLD_STRIDE; data += FOLD_STRIDE) {
        fold_wides(accumulators, FOLD_WIDES, step, data, reflected);
    }
    const size_t rest = (size_t)(end - data);
    const vec tail =
        rest == 0 ? vec_zero()
                  : weigh_tail(data, rest, near_powers(constants, rest), constants, reflected);
    return end_fold(family, accumulators, rest, tail, constants);
}

/* It returns the 32 bits of the state, XORed with xorout. `state` is in message order. */
OUT_OF_LINE uint32_t folded_network32(uint64_t state, const uint8_t *data, size_t size,
                                      const struct constants *constants, uint32_t xorout,
                                      enum reading reading) {
    HIDE_VALUE(constants); /* or GCC would make a copy for each caller */
    HIDE_VALUE(reading);
    const uint8_t *end = data + size;
    struct signals signals;
    lane ring[FOLDED(RING) + 1];
    data = FOLDED(divide)(&signals, ring, state, data, size, reading);
    if (LIKELY(constants->reflected)) {
        return (uint32_t)fold_remainder(FAMILY_CRC32, &signals, data, end, constants) ^ xorout;
    }
    return (uint32_t)(fold_remainder(FAMILY_UNREFLECTED, &signals, data, end, constants) >> 32) ^
           xorout;
}

/* For FAMILY_CRC32, which every reflected model of the polynomial has, and FAMILY_UNREFLECTED. It
 * returns the state ^ xorout. */
INLINE uint64_t folded_network(enum family family, uint64_t state, const uint8_t *data, size_t size,
                               const struct constants *constants, uint64_t xorout,
                               enum reading reading) {
    if (is_reflected(family)) {
        return folded_network32(state, data, size, constants, (uint32_t)xorout, reading);
    }
    return (uint64_t)folded_network32(message_order(state, false), data, size, constants, 0,
                                      reading)
               << 32 ^
           xorout;
}
#endif

#endif
