/* CRC-32's polynomial by a network whose remainder is folded as it comes, so that the last XORs run
 * beside the multiplies. That is faster than a shortener on a page, and costs a copy of the network
 * for each bit order. */
#ifndef HOTLOOP_KERNELS_FOLDED_NETWORK_H
#define HOTLOOP_KERNELS_FOLDED_NETWORK_H

#include "kernels/fold.h"
#include "kernels/slice.h"

#ifdef FOLDED_NETWORK
#define LANE_BYTES WIDE_BYTES
#define NETWORK FOLDED_NETWORK
#include "kernels/network.h"

#define FOLDED(name) PASTE(FOLDED_NETWORK, _##name)

LIMIT(CALL(LEAST_STEPS, FOLDED_NETWORK) * LANE_BYTES, FOLDED_NETWORK_FROM,
      "a round and the remainder must fit");
_Static_assert(FOLDED(DEGREE) % FOLD_WIDES == 0, "the remainder must be whole strides");

INLINE uint64_t folded_network_body(uint64_t state, const uint8_t *data, size_t size,
                                    const struct constants *constants, bool reflected) {
    const uint8_t *end = data + size;
    struct signals signals;
    lane ring[FOLDED(RING) + 1];
    data = FOLDED(divide)(&signals, ring, message_order(state, reflected), data, size,
                          READS_AHEAD_ON(size));
    const wide step = fold_step(FOLD_STRIDE, constants, reflected);
    wide accumulators[FOLD_WIDES];
    UNROLLED_FULLY
    for (size_t index = 0; index < FOLDED(DEGREE); index++) {
        const lane remainder = FOLDED(remainder_lane)(&signals, data, index);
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
    return end_fold(accumulators, rest, tail, constants, reflected);
}

OUT_OF_LINE uint32_t folded_network_reflected(uint64_t state, const uint8_t *data, size_t size,
                                              uint32_t xorout) {
    return (uint32_t)folded_network_body(state, data, size, &hotloop_constants_crc32, true) ^
           xorout;
}

OUT_OF_LINE uint64_t folded_network_unreflected(uint64_t state, const uint8_t *data, size_t size,
                                                const struct constants *constants) {
    return folded_network_body(state, data, size, constants, false);
}

/* For FAMILY_CRC32, which every reflected model of the polynomial has, and FAMILY_UNREFLECTED. It
 * returns the state ^ xorout. */
INLINE uint64_t folded_network(enum family family, uint64_t state, const uint8_t *data, size_t size,
                               const struct constants *constants, uint64_t xorout) {
    return is_reflected(family) ? folded_network_reflected(state, data, size, (uint32_t)xorout)
                                : folded_network_unreflected(state, data, size, constants) ^ xorout;
}
#endif

#endif
