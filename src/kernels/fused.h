/* The CRCs that have an instruction, on a backend that fuses it with folding as fold.h describes.
 */
#ifndef HOTLOOP_KERNELS_FUSED_H
#define HOTLOOP_KERNELS_FUSED_H

#include "kernels/chain.h"
#include "kernels/fold.h"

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
    const struct shape shape = {family, FUSED_UNITS, UNIT_WIDES, RUN_WORDS, false};
    const struct constants *constants = constants_of(family);
    const size_t head = copies ? 0 : misaligned_head(data, size);
    if (UNLIKELY(head != 0)) {
        state = reduce_by_instruction(weigh_vecs(state, data, head, constants, true), family);
        data += head;
        size -= head;
    }
    const wide step = fold_step(shape, constants);
    struct fold fold;
    fold_begin(&fold, shape, state, data, 0);
    if (copies) {
        copy_stride(copy, data);
    }
    NOT_UNROLLED
    for (size -= FUSED_STRIDE; size >= FUSED_STRIDE; size -= FUSED_STRIDE) {
        data += FUSED_STRIDE;
        fold_round(&fold, shape, data, 0, &step);
        if (copies) {
            copy_stride(copy += FUSED_STRIDE, data);
        }
    }
    const vec sum = fold_end(fold.accumulator, shape, size, vec_zero(), constants);
    return fused_tail(sum, fold.carry[0], data + FUSED_STRIDE, size, family);
}

/* Both are for at least FUSED_STRIDE bytes. */
OUT_OF_LINE uint32_t fused(uint64_t state, const uint8_t *data, size_t size, enum family family,
                           uint32_t xorout) {
    return xorout ^ (is_crc32c(family) ? fused_body(state, data, size, FAMILY_CRC32C, false, NULL)
                                       : fused_body(state, data, size, FAMILY_CRC32, false, NULL));
}

OUT_OF_LINE uint32_t fused_copy(uint64_t state, const uint8_t *data, size_t size, uint8_t *copy) {
    const size_t whole = size - size % FUSED_STRIDE;
    memcpy(copy + whole, data + whole, size - whole);
    return fused_body(state, data, size, FAMILY_CRC32C, true, copy);
}

#endif
