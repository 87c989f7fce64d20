/* Long inputs as four quarters, folded side by side. They usually come from memory, which serves
 * four streams of addresses faster than one. The quarters' states are joined by Horner's rule in
 * K(the length of one). */
#ifndef HOTLOOP_KERNELS_QUARTERS_H
#define HOTLOOP_KERNELS_QUARTERS_H

#include "kernels/fused.h"
#include "kernels/shift.h"

enum { QUARTERS = 4 };

/* Each quarter has one unit's accumulators, or for plain folding its share of them. */
INLINE struct shape quarter_shape(enum family family) {
    if (has_instruction(family)) {
        return (struct shape){family, QUARTERS, UNIT_WIDES / QUARTER_SHRINK,
                              RUN_WORDS / QUARTER_SHRINK, true};
    }
    return (struct shape){family, QUARTERS, (FOLD_WIDES + QUARTERS - 1) / QUARTERS, 0, true};
}

/* For a whole number of rounds. */
INLINE uint64_t quarters_body(enum family family, uint64_t state, const uint8_t *data, size_t size,
                              const struct constants *constants) {
    const struct shape shape = quarter_shape(family);
    const bool reflected = is_reflected(family);
    const size_t stride = stride_bytes(shape), length = size / QUARTERS;
    const uint64_t power = far_power(length, constants, reflected);
    const wide step = fold_step(shape, constants);
    struct fold fold;
    fold_begin(&fold, shape, state, data, length);
    NOT_UNROLLED
    for (const uint8_t *next = data + stride; next != data + length; next += stride) {
        fold_round(&fold, shape, next, length, &step);
    }
    state = 0;
    UNROLLED
    for (size_t index = 0; index < QUARTERS; index++) {
        const wide *accumulators = fold.accumulator + index * shape.wides;
        const block own = vec_sum(fold_end(accumulators, shape, 0, vec_zero(), constants));
        state = reduce(block_xor(own, word_product(state, power)), constants, reflected) ^
                fold.carry[index];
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
    const size_t round = QUARTERS * stride_bytes(quarter_shape(family));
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
