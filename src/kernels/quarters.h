/* Long inputs as four quarters, folded side by side. They usually come from memory, which serves
 * four streams of addresses faster than one. The quarters' states are joined by Horner's rule in
 * K(the length of one). */
#ifndef HOTLOOP_KERNELS_QUARTERS_H
#define HOTLOOP_KERNELS_QUARTERS_H

#include "kernels/fused.h"
#include "kernels/shift.h"

enum {
    QUARTERS = 4,
    FOLDED_QUARTER_WIDES = (FOLD_WIDES + QUARTERS - 1) / QUARTERS,
    FUSED_QUARTER_WIDES = UNIT_WIDES / QUARTER_SHRINK,
};

INLINE bool quarters_pay(size_t size) {
    const size_t from = QUARTERS_FROM;
    return from != 0 && size >= from;
}

/* What a quarter takes in a round: a unit of fusion, or else its share of folding's wides. */
INLINE struct unit quarter_unit(enum family family) {
    return has_instruction(family)
               ? (struct unit){family, FUSED_QUARTER_WIDES, RUN_WORDS / QUARTER_SHRINK}
               : (struct unit){family, FOLDED_QUARTER_WIDES, 0};
}

/* For a whole number of rounds. */
INLINE uint64_t quarters_body(enum family family, uint64_t state, const uint8_t *data, size_t size,
                              const struct constants *constants) {
    const struct unit unit = quarter_unit(family);
    const bool reflected = is_reflected(family);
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
            if (has_instruction(family)) {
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
        const block sum = block_xor(vec_sum(wide_sum(own)), word_product(state, power));
        state = reduce(sum, constants, reflected) ^ carries[index];
    }
    return state;
}

/* Takes the input as | head | whole rounds | tail |. The head brings it to WIDE_ALIGNMENT. The tail
 * is empty, or long enough for the loop that takes shorter inputs. */
INLINE uint64_t in_quarters(enum family family, uint64_t state, const uint8_t *data, size_t size,
                            const struct constants *constants) {
    const bool reflected = is_reflected(family);
    const size_t head = misaligned_head(data, size);
    if (UNLIKELY(head != 0)) {
        state = reduce(weigh_vecs(state, data, head, constants, reflected), constants, reflected);
    }
    const size_t least = has_instruction(family) ? FUSED_STRIDE : FOLD_STRIDE + 1;
    const size_t round = QUARTERS * unit_bytes(quarter_unit(family));
    const size_t tail = (size - head) % round == 0 ? 0 : (size - head - least) % round + least;
    const size_t most = QUARTERS_MAX / round * round;
    for (size_t done = head, part; done < size - tail; done += part) {
        part = size - tail - done < most ? size - tail - done : most;
        state = quarters_body(family, state, data + done, part, constants);
    }
    if (tail == 0) {
        return state;
    }
    return has_instruction(family) ? fused(state, data + size - tail, tail, family, 0)
                                   : fold(family, state, data + size - tail, tail, constants, 0);
}

OUT_OF_LINE uint64_t quarters64(uint64_t state, const uint8_t *data, size_t size,
                                const struct constants *constants, uint64_t xorout) {
    return xorout ^
           (constants->reflected ? in_quarters(FAMILY_REFLECTED, state, data, size, constants)
                                 : in_quarters(FAMILY_UNREFLECTED, state, data, size, constants));
}

/* A kernel can only jump to a function that returns what it does. */
OUT_OF_LINE uint32_t quarters32(uint64_t state, const uint8_t *data, size_t size,
                                const struct constants *constants, uint32_t xorout) {
    HIDE_VALUE(constants); /* or GCC would make a copy of quarters64 for them */
    return (uint32_t)quarters64(state, data, size, constants, xorout);
}

OUT_OF_LINE uint32_t fused_quarters(uint64_t state, const uint8_t *data, size_t size,
                                    enum family family, uint32_t xorout) {
    state = is_crc32c(family)
                ? in_quarters(FAMILY_CRC32C, state, data, size, &hotloop_constants_crc32c)
                : in_quarters(FAMILY_CRC32, state, data, size, &hotloop_constants_crc32);
    return (uint32_t)state ^ xorout;
}

/* It returns the state ^ xorout. */
INLINE uint64_t quarters(enum family family, uint64_t state, const uint8_t *data, size_t size,
                         const struct constants *constants, uint64_t xorout) {
    if (has_instruction(family)) {
        return fused_quarters(state, data, size, family, (uint32_t)xorout);
    }
    return is_narrow(family) ? quarters32(state, data, size, constants, (uint32_t)xorout)
                             : quarters64(state, data, size, constants, xorout);
}

#endif
