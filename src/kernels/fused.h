/* Fusion: folding that gives the CRC instruction part of the message, since it runs on another
 * port. The message is a row of units, each of some wides and a run of words:
 *
 *     | wides | run | wides | run | ...
 *
 * The instruction takes a run from state 0. That state acts as if added to the bytes that follow,
 * so it is carried into the next wide, and the run then counts as zeros. No run waits for another,
 * and memory is read in order. */
#ifndef HOTLOOP_KERNELS_FUSED_H
#define HOTLOOP_KERNELS_FUSED_H

#include "kernels/chain.h"
#include "kernels/fold.h"

/* Always constants. */
struct unit {
    enum family family;
    size_t wides, run_words;
};

INLINE size_t unit_bytes(struct unit unit) {
    return unit.wides * WIDE_BYTES + 8 * unit.run_words;
}

INLINE uint64_t take_run(uint64_t state, const uint8_t *run, size_t words, enum family family) {
    UNROLLED
    for (size_t word = 0; word < words; word++) {
        state = crc_u64(state, load_le64(run + 8 * word), family);
    }
    return state;
}

/* These two take the unit at data, after a carry, and return the next carry. */
INLINE uint64_t start_unit(wide *accumulators, struct unit unit, uint64_t carry,
                           const uint8_t *data) {
    start_wides(accumulators, unit.wides, carry, data, is_reflected(unit.family));
    return take_run(0, data + unit.wides * WIDE_BYTES, unit.run_words, unit.family);
}

/* Each wide is followed by its share of the run, to keep both ports fed. */
INLINE uint64_t fold_unit(wide *accumulators, struct unit unit, wide step, uint64_t carry,
                          const uint8_t *data) {
    const uint8_t *words = data + unit.wides * WIDE_BYTES;
    uint64_t run = 0;
    UNROLLED
    for (size_t index = 0; index < unit.wides; index++) {
        const wide next =
            index == 0 ? wide_after(carry, data, true) : wide_load(data + index * WIDE_BYTES, true);
        accumulators[index] = wide_multiply_add(accumulators[index], step, next);
        COMPUTE_NOW(accumulators[index]);
        const size_t from = index * unit.run_words / unit.wides;
        const size_t to = (index + 1) * unit.run_words / unit.wides;
        run = take_run(run, words + 8 * from, to - from, unit.family);
        COMPUTE_NOW(run);
    }
    return run;
}

/* The last `size` bytes of a message, after a sum of weighed vecs and a carry. Small units, of one
 * vec and a short run, are weighed, and the instruction goes on from the last carry to the end. */
INLINE uint32_t fused_tail(vec sum, uint64_t carry, const uint8_t *data, size_t size,
                           enum family family) {
    const uint64_t *weights = near_powers(constants_of(family), size);
    NOT_UNROLLED
    for (; size >= SMALL_UNIT; size -= SMALL_UNIT, data += SMALL_UNIT, weights += SMALL_UNIT / 8) {
        const vec next = vec_xor(vec_load(data, true), vec_first(state_as_block(carry, true)));
        sum = vec_weigh(next, weights, sum, true);
        carry = take_run(0, data + VEC_BYTES, SMALL_RUN_WORDS, family);
    }
    const uint32_t weighed = reduce_by_instruction(vec_sum(sum), family);
    return weighed ^ (uint32_t)chain_on(carry, data, size, SMALL_UNIT - 1, family);
}

/* Copies a vec at a time; the last may overlap the one before. memcpy would leave the width of the
 * moves to the compiler, which may pick one that the backend avoids. */
INLINE void copy_stride(uint8_t *to, const uint8_t *from) {
    typedef uint8_t moved VECTOR_OF(VEC_BYTES) OVER_BYTES(1);
    UNROLLED_BY(32)
    for (size_t next = 0; next < FUSED_STRIDE; next += VEC_BYTES) {
        const size_t at = next + VEC_BYTES <= FUSED_STRIDE ? next : FUSED_STRIDE - VEC_BYTES;
        *(moved *)(void *)(to + at) = *(const moved *)(const void *)(from + at);
    }
}

/* If it copies, it leaves the last size % FUSED_STRIDE bytes to its caller. */
INLINE uint32_t fused_body(uint64_t state, const uint8_t *data, size_t size, enum family family,
                           bool copies, uint8_t *copy) {
    const struct unit unit = {family, UNIT_WIDES, RUN_WORDS};
    const struct constants *constants = constants_of(family);
    const size_t head = copies ? 0 : misaligned_head(data, size);
    if (UNLIKELY(head != 0)) {
        state = reduce_by_instruction(weigh_vecs(state, data, head, constants, true), family);
        data += head;
        size -= head;
    }
    const uint8_t *end = data + size, *last = end - FUSED_STRIDE;
    const wide step = fold_step(FUSED_STRIDE, constants, true);
    wide accumulators[FUSED_UNITS][UNIT_WIDES];
    uint64_t carry = state;
    UNROLLED
    for (size_t index = 0; index < FUSED_UNITS; index++) {
        carry = start_unit(accumulators[index], unit, carry, data + index * unit_bytes(unit));
    }
    if (copies) {
        copy_stride(copy, data);
    }
    NOT_UNROLLED
    for (data += FUSED_STRIDE; data <= last; data += FUSED_STRIDE) {
        UNROLLED
        for (size_t index = 0; index < FUSED_UNITS; index++) {
            carry =
                fold_unit(accumulators[index], unit, step, carry, data + index * unit_bytes(unit));
        }
        if (copies) {
            copy_stride(copy += FUSED_STRIDE, data);
        }
    }
    const size_t rest = (size_t)(end - data);
    const uint64_t *weights = near_powers(constants, FUSED_STRIDE + rest);
    wide sum = wide_first(vec_zero());
    UNROLLED
    for (size_t left = FUSED_UNITS; left > 0; left--) {
        sum = weigh_wides(accumulators[left - 1], UNIT_WIDES,
                          weights + (left - 1) * unit_bytes(unit) / 8, sum, true);
    }
    return fused_tail(wide_sum(sum), carry, data, rest, family);
}

/* Both are for at least FUSED_STRIDE bytes. */
OUT_OF_LINE uint32_t fused(uint64_t state, const uint8_t *data, size_t size, enum family family,
                           uint32_t xorout) {
    return xorout ^ (is_crc32c(family) ? fused_body(state, data, size, FAMILY_CRC32C, false, NULL)
                                       : fused_body(state, data, size, FAMILY_CRC32, false, NULL));
}

OUT_OF_LINE uint32_t fused_copy(uint64_t state, const uint8_t *data, size_t size, uint8_t *copy) {
    const size_t whole = size - size % FUSED_STRIDE;
    copy_bytes(copy + whole, data + whole, size - whole);
    return fused_body(state, data, size, FAMILY_CRC32C, true, copy);
}

#endif
