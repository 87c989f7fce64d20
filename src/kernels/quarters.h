/* Long inputs as four quarters, folded side by side. They usually come from memory, which serves
 * four streams of addresses faster than one. The quarters' states are joined by Horner's rule in
 * K(the length of one). */
#ifndef HOTLOOP_KERNELS_QUARTERS_H
#define HOTLOOP_KERNELS_QUARTERS_H

#include "kernels/fused.h"
#include "kernels/shift.h"

enum { QUARTERS = 4, FOLDED_QUARTER_WIDES = (FOLD_WIDES + QUARTERS - 1) / QUARTERS };

/* For a whole number of rounds, in each of which a quarter takes a unit. */
INLINE uint64_t quarters_body(struct unit unit, uint64_t state, const uint8_t *data, size_t size,
                              const struct constants *constants) {
    const bool reflected = is_reflected(unit.family);
    const size_t stride = unit_bytes(unit), length = size / QUARTERS;
    const uint64_t power = far_power(length, constants, reflected);
    const wide step = fold_step(stride, constants, reflected);
    wide accumulators[QUARTERS][WIDES_MAX / QUARTERS];
    uint64_t carries[QUARTERS];
    UNROLLED
    for (size_t index = 0; index < QUARTERS; index++) {
        carries[index] =
            start_unit(accumulators[index], unit, index == 0 ? state : 0, data + index * length);
    }
    NOT_UNROLLED
    for (const uint8_t *next = data + stride; next != data + length; next += stride) {
        UNROLLED
        for (size_t index = 0; index < QUARTERS; index++) {
            const uint8_t *own = next + index * length;
            if (unit.run_words > 0) {
                carries[index] = fold_unit(accumulators[index], unit, step, carries[index], own);
            } else {
                fold_wides(accumulators[index], unit.wides, step, own, reflected);
            }
        }
    }
    state = 0;
    UNROLLED
    for (size_t index = 0; index < QUARTERS; index++) {
        const wide own =
            weigh_wides(accumulators[index], unit.wides, near_powers(constants, stride),
                        wide_first(vec_zero()), reflected);
        const lane sum = lane_xor(vec_sum(wide_sum(own)), word_product(state, power));
        state = reduce(sum, constants, reflected) ^ carries[index];
    }
    return state;
}

/* The input is | head | whole rounds | tail |. The head brings it to WIDE_ALIGNMENT. The tail is
 * empty or has at least `least` bytes. This takes the first two, and returns the tail's size. */
INLINE size_t all_but_the_tail(struct unit unit, uint64_t *state, const uint8_t *data, size_t size,
                               size_t least, const struct constants *constants) {
    const size_t head = misaligned_head(data, size);
    if (UNLIKELY(head != 0)) {
        *state = weigh_head(*state, data, head, constants);
    }
    const size_t round = QUARTERS * unit_bytes(unit);
    const size_t tail = (size - head) % round == 0 ? 0 : (size - head - least) % round + least;
    const size_t most = QUARTERS_MAX / round * round;
    for (size_t done = head, part; done < size - tail; done += part) {
        part = size - tail - done < most ? size - tail - done : most;
        *state = quarters_body(unit, *state, data + done, part, constants);
    }
    return tail;
}

INLINE uint64_t fold_in_quarters(enum family family, uint64_t state, const uint8_t *data,
                                 size_t size, const struct constants *constants) {
    const struct unit unit = {family, FOLDED_QUARTER_WIDES, 0};
    const size_t tail = all_but_the_tail(unit, &state, data, size, FOLD_STRIDE + 1, constants);
    return tail == 0 ? state : fold(family, state, data + size - tail, tail, constants, 0);
}

OUT_OF_LINE uint64_t quarters64(uint64_t state, const uint8_t *data, size_t size,
                                const struct constants *constants, uint64_t xorout) {
    return xorout ^ (constants->reflected
                         ? fold_in_quarters(FAMILY_REFLECTED, state, data, size, constants)
                         : fold_in_quarters(FAMILY_UNREFLECTED, state, data, size, constants));
}

/* A kernel can only jump to a function that returns what it does. */
OUT_OF_LINE uint32_t quarters32(uint64_t state, const uint8_t *data, size_t size,
                                const struct constants *constants, uint32_t xorout) {
    HIDE_VALUE(constants); /* or GCC would make a copy of quarters64 for them */
    return (uint32_t)quarters64(state, data, size, constants, xorout);
}

/* It returns the state ^ xorout. */
INLINE uint64_t quarters(enum family family, uint64_t state, const uint8_t *data, size_t size,
                         const struct constants *constants, uint64_t xorout) {
    return is_fixed32(family) ? quarters32(state, data, size, constants, (uint32_t)xorout)
                              : quarters64(state, data, size, constants, xorout);
}

/* As all_but_the_tail, fused. A shape's unit shrinks until four of them fit in the registers. */
INLINE size_t fuse_in_quarters(struct shape shape, uint64_t *state, const uint8_t *data,
                               size_t size, enum family family) {
    const size_t shrink = (shape.wides + QUARTER_WIDES - 1) / QUARTER_WIDES;
    const size_t wides = shape.wides / shrink, words = shape.run_words / shrink;
    return is_crc32c(family)
               ? all_but_the_tail((struct unit){FAMILY_CRC32C, wides, words}, state, data, size,
                                  stride_of(shape), &hotloop_constants_crc32c)
               : all_but_the_tail((struct unit){FAMILY_CRC32, wides, words}, state, data, size,
                                  stride_of(shape), &hotloop_constants_crc32);
}

#endif
