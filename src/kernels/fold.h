/* Folding: any CRC by carry-less multiplier (Gopal et al., "Fast CRC Computation for Generic
 * Polynomials Using PCLMULQDQ Instruction", Intel, 2009).
 *
 * A few accumulators, together a stride long, have the same CRC as all the message so far. A block
 * of them moves a stride on as first word * K(stride + 8) + second word * K(stride), which again
 * fits in a block, and the message there is added to it. At the end they are weighed. */
#ifndef HOTLOOP_KERNELS_FOLD_H
#define HOTLOOP_KERNELS_FOLD_H

#include "kernels/family.h"
#include "kernels/weigh.h"

struct fold {
    wide accumulator[WIDES_MAX];
    wide step; /* K(stride + 8) and K(stride), in every block */
};

/* Loads the first stride, of `wides` accumulators. */
INLINE void fold_begin(struct fold *fold, size_t wides, uint64_t state, const uint8_t *data,
                       const struct constants *constants, bool reflected) {
    fold->step =
        wide_repeat(vec_repeat(block_weights(constants, wides * WIDE_BYTES + 8, reflected)));
    fold->accumulator[0] = wide_xor(wide_load(data, reflected),
                                    wide_first(vec_first(state_as_block(state, reflected))));
    UNROLLED
    for (size_t index = 1; index < wides; index++) {
        fold->accumulator[index] = wide_load(data + index * WIDE_BYTES, reflected);
    }
}

/* Moves one accumulator on to its part of the stride at data. */
INLINE void fold_wide(struct fold *fold, size_t index, const uint8_t *data, bool reflected) {
    fold->accumulator[index] = wide_multiply_add(fold->accumulator[index], fold->step,
                                                 wide_load(data + index * WIDE_BYTES, reflected));
}

/* Weighs accumulators that end `rest` bytes before the message does, and adds the tail's sum. */
INLINE block fold_end(const struct fold *fold, size_t wides, size_t rest, vec tail,
                      const struct constants *constants, bool reflected) {
    const uint64_t *weights = near_powers(constants, wides * WIDE_BYTES + rest);
    wide sum = wide_first(tail);
    UNROLLED
    for (size_t index = wides; index > 0; index--) {
        sum = wide_multiply_add(fold->accumulator[index - 1],
                                wide_load_words(weights + (index - 1) * WIDE_BYTES / 8, reflected),
                                sum);
    }
    return vec_sum(wide_sum(sum));
}

INLINE void fold_stride(struct fold *fold, const uint8_t *data, bool reflected) {
    UNROLLED
    for (size_t index = 0; index < FOLD_WIDES; index++) {
        fold_wide(fold, index, data, reflected);
    }
}

/* The bytes to weigh first so that the rest is at WIDE_ALIGNMENT: none, or more than a vec. */
INLINE size_t misaligned_head(const uint8_t *data, size_t size) {
    const size_t odd = bytes_to_align(data, WIDE_ALIGNMENT);
    return size >= ALIGN_MIN && odd != 0 ? WIDE_ALIGNMENT + odd : 0;
}

INLINE uint64_t fold_body(uint64_t state, const uint8_t *data, size_t size,
                          const struct constants *constants, bool reflected) {
    enum { PREFETCH_DISTANCE = 4096 };
    const size_t head = misaligned_head(data, size);
    if (UNLIKELY(head != 0)) {
        state = reduce(weigh_vecs(state, data, head, constants, reflected), constants, reflected);
        data += head;
        size -= head;
    }
    const size_t rest = (size - 1) % FOLD_STRIDE + 1;
    const uint8_t *end = data + size - rest;
    struct fold fold;
    fold_begin(&fold, FOLD_WIDES, state, data, constants, reflected);
    data += FOLD_STRIDE;
    if (UNLIKELY(size >= PREFETCH_MIN)) {
        NOT_UNROLLED
        for (; end - data > PREFETCH_DISTANCE; data += FOLD_STRIDE) {
            UNROLLED
            for (size_t line = 0; line < FOLD_STRIDE; line += CACHE_LINE) {
                prefetch(data + PREFETCH_DISTANCE + line);
            }
            fold_stride(&fold, data, reflected);
        }
    }
    NOT_UNROLLED
    for (; data != end; data += FOLD_STRIDE) {
        fold_stride(&fold, data, reflected);
    }
    const vec tail = weigh_tail(end, rest, near_powers(constants, rest), constants, reflected);
    return reduce(fold_end(&fold, FOLD_WIDES, rest, tail, constants, reflected), constants,
                  reflected);
}

/* CRC-32 has an instance of its own, because a kernel can only jump to one of its own type. */
OUT_OF_LINE uint32_t fold_crc32(uint64_t state, const uint8_t *data, size_t size, uint32_t xorout) {
    return (uint32_t)fold_body(state, data, size, &hotloop_constants_crc32, true) ^ xorout;
}

OUT_OF_LINE uint64_t fold_reflected(uint64_t state, const uint8_t *data, size_t size,
                                    const struct constants *constants, uint64_t xorout) {
    return fold_body(state, data, size, constants, true) ^ xorout;
}

OUT_OF_LINE uint64_t fold_unreflected(uint64_t state, const uint8_t *data, size_t size,
                                      const struct constants *constants) {
    return fold_body(state, data, size, constants, false);
}

/* For more than FOLD_STRIDE bytes. It returns the state ^ xorout. */
INLINE uint64_t fold(enum family family, uint64_t state, const uint8_t *data, size_t size,
                     const struct constants *constants, uint64_t xorout) {
    if (family == FAMILY_CRC32) {
        return fold_crc32(state, data, size, (uint32_t)xorout);
    }
    return is_reflected(family) ? fold_reflected(state, data, size, constants, xorout)
                                : fold_unreflected(state, data, size, constants) ^ xorout;
}

#endif
