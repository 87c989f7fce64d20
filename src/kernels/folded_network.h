/* A network whose remainder is folded as it comes, so that the last XORs run beside the multiplies.
 * That is faster than a shortener on a page, and costs a copy of the network, whose last steps are
 * there for each bit order.
 *
 * This is a template: define NETWORK as a network's name and include it, once for each. It gives
 * NAME_folded, for at least LEAST_STEPS chunks. */
#include "kernels/fold.h"
#include "kernels/network.h"
#include "kernels/slice.h"

_Static_assert(CHUNK_BYTES % WIDE_BYTES == 0, "a chunk must be whole wides");
LIMIT(FOLD_STRIDE, OWN(DEGREE) * CHUNK_BYTES, "the remainder must fill the accumulators");

/* The state after the network's remainder, whose chunks are at data, and the bytes up to `end`. */
INLINE uint64_t OWN(fold_remainder)(enum family family, struct ring *ring, const uint8_t *data,
                                    const uint8_t *end, const struct constants *constants) {
    enum { IN_CHUNK = CHUNK_BYTES / WIDE_BYTES, WIDES = OWN(DEGREE) * IN_CHUNK };
    const bool reflected = is_reflected(family);
    const wide step = fold_step(FOLD_STRIDE, constants, reflected);
    wide accumulators[FOLD_WIDES];
    UNROLLED_FULLY
    for (size_t index = 0; index < OWN(DEGREE); index++) {
        const chunk remainder = OWN(remainder_chunk)(ring, data, index);
        UNROLLED
        for (size_t within = 0; within < IN_CHUNK; within++) {
            const size_t done = index * IN_CHUNK + within;
            const wide next =
                wide_load((const uint8_t *)&remainder + within * WIDE_BYTES, reflected);
            /* The last wide goes to the last accumulator. */
            wide *sum = &accumulators[FOLD_WIDES - 1 - (WIDES - 1 - done) % FOLD_WIDES];
            *sum = done < FOLD_WIDES ? next : wide_multiply_add(*sum, step, next);
            COMPUTE_NOW(*sum);
        }
    }
    NOT_UNROLLED
    for (data += OWN(DEGREE) * CHUNK_BYTES; end - data >= FOLD_STRIDE; data += FOLD_STRIDE) {
        prefetch_beyond(ring, data, FOLD_STRIDE);
        fold_wides(accumulators, FOLD_WIDES, step, data, reflected);
    }
    const size_t rest = (size_t)(end - data);
    const vec tail =
        rest == 0 ? vec_zero()
                  : weigh_tail(data, rest, near_powers(constants, rest), constants, reflected);
    return end_fold(family, accumulators, rest, tail, constants);
}

/* It returns the state ^ xorout. */
OUT_OF_LINE uint64_t OWN(folded)(uint64_t state, const uint8_t *data, size_t size,
                                 const struct constants *constants, uint64_t xorout,
                                 enum reading reading) {
    HIDE_VALUE(constants); /* or GCC would make a copy for each caller */
    HIDE_VALUE(reading);
    const uint8_t *end = data + size;
    const bool reflected = constants->reflected;
    struct ring ring;
    chunk stored[OWN(STORED) + 1];
    data = OWN(divide)(&ring, stored, message_order(state, reflected), data, size, reading);
    /* Splitting chunks needs more registers, and GCC would spill for that in the loops too. */
    if (CHUNK_BYTES > WIDE_BYTES) {
        UNROLLED_FULLY
        for (size_t place = 0; place < OWN(ROUND); place++) {
            chunk value = ring.registers[place];
            HIDE_CHUNK(value);
            ring.registers[place] = value;
        }
    }
    state = reflected ? OWN(fold_remainder)(FAMILY_REFLECTED, &ring, data, end, constants)
                      : OWN(fold_remainder)(FAMILY_UNREFLECTED, &ring, data, end, constants);
    chunk_leave();
    return state ^ xorout;
}

#undef NETWORK
