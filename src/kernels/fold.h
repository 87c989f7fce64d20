/* Folding: any CRC by carry-less multiplier (Gopal et al., "Fast CRC Computation for Generic
 * Polynomials Using PCLMULQDQ Instruction", Intel, 2009).
 *
 * A few accumulators have the same CRC as all the message so far. A block of them moves a stride on
 * as first word * K(stride + 8) + second word * K(stride), which again fits in a block, and the
 * message there is added to it. At the end they are weighed. */
#ifndef HOTLOOP_KERNELS_FOLD_H
#define HOTLOOP_KERNELS_FOLD_H

#include "kernels/contract/wide.h"
#include "kernels/family.h"
#include "kernels/weigh.h"

/* K(stride + 8) and K(stride), in every block. */
INLINE wide fold_step(size_t stride, const struct constants *constants, bool reflected) {
    return wide_repeat(vec_repeat(block_weights(constants, stride + 8, reflected)));
}

/* The wide at data, with the state of what precedes it. */
INLINE wide wide_after(uint64_t state, const uint8_t *data, bool reflected) {
    return wide_xor(wide_load(data, reflected),
                    wide_first(vec_first(state_as_block(state, reflected))));
}

/* In these three, `count` is a constant, and the accumulators stand for consecutive wides. */
INLINE void start_wides(wide *accumulators, size_t count, uint64_t state, const uint8_t *data,
                        bool reflected) {
    accumulators[0] = wide_after(state, data, reflected);
    UNROLLED
    for (size_t index = 1; index < count; index++) {
        accumulators[index] = wide_load(data + index * WIDE_BYTES, reflected);
    }
}

INLINE void fold_wides(wide *accumulators, size_t count, wide step, const uint8_t *data,
                       bool reflected) {
    UNROLLED
    for (size_t index = 0; index < count; index++) {
        const wide next = wide_load(data + index * WIDE_BYTES, reflected);
        accumulators[index] = wide_multiply_add(accumulators[index], step, next);
    }
}

/* Adds them to `sum`. The first comes last, because it may be waiting for a state. */
INLINE wide weigh_wides(const wide *accumulators, size_t count, const uint64_t *weights, wide sum,
                        bool reflected) {
    UNROLLED
    for (size_t left = count; left > 0; left--) {
        const wide factors = wide_load_words(weights + (left - 1) * WIDE_BYTES / 8, reflected);
        sum = wide_multiply_add(accumulators[left - 1], factors, sum);
    }
    return sum;
}

/* The state after FOLD_WIDES accumulators and `rest` more bytes, which weigh `tail`. */
INLINE uint64_t end_fold(const wide *accumulators, size_t rest, vec tail,
                         const struct constants *constants, bool reflected) {
    const uint64_t *weights = near_powers(constants, FOLD_STRIDE + rest);
    const wide sum = weigh_wides(accumulators, FOLD_WIDES, weights, wide_first(tail), reflected);
    return reduce(vec_sum(wide_sum(sum)), constants, reflected);
}

/* The bytes to take first so that the rest is at WIDE_ALIGNMENT: none, or more than a vec. */
INLINE size_t misaligned_head(const uint8_t *data, size_t size) {
    const size_t odd = bytes_to_align(data, WIDE_ALIGNMENT);
    return size >= ALIGN_MIN && odd != 0 ? WIDE_ALIGNMENT + odd : 0;
}

INLINE uint64_t fold_body(enum family family, uint64_t state, const uint8_t *data, size_t size,
                          const struct constants *constants) {
    const bool reflected = is_reflected(family);
    const size_t head = misaligned_head(data, size);
    if (UNLIKELY(head != 0)) {
        state = reduce(weigh_vecs(state, data, head, constants, reflected), constants, reflected);
        data += head;
        size -= head;
    }
    const size_t rest = (size - 1) % FOLD_STRIDE + 1;
    const uint8_t *end = data + size - rest;
    /* Where other work has emptied the caches, the end would first wait for its own code, and only
     * then ask for this line: a seventh of a call on 512 bytes (Zen 3). For any other family the
     * router has just read from it. */
    if (family == FAMILY_CRC32) {
        prefetch(&constants->quotient);
    }
    const wide step = fold_step(FOLD_STRIDE, constants, reflected);
    wide accumulators[FOLD_WIDES];
    start_wides(accumulators, FOLD_WIDES, state, data, reflected);
    NOT_UNROLLED
    for (data += FOLD_STRIDE; data != end; data += FOLD_STRIDE) {
        fold_wides(accumulators, FOLD_WIDES, step, data, reflected);
    }
    const vec tail = weigh_tail(end, rest, near_powers(constants, rest), constants, reflected);
    return end_fold(accumulators, rest, tail, constants, reflected);
}

/* CRC-32 has an instance of its own, because a kernel can only jump to one of its own type. */
OUT_OF_LINE uint32_t fold_crc32(uint64_t state, const uint8_t *data, size_t size, uint32_t xorout) {
    return (uint32_t)fold_body(FAMILY_CRC32, state, data, size, &hotloop_constants_crc32) ^ xorout;
}

OUT_OF_LINE uint64_t fold_reflected(uint64_t state, const uint8_t *data, size_t size,
                                    const struct constants *constants, uint64_t xorout) {
    return fold_body(FAMILY_REFLECTED, state, data, size, constants) ^ xorout;
}

OUT_OF_LINE uint64_t fold_unreflected(uint64_t state, const uint8_t *data, size_t size,
                                      const struct constants *constants) {
    return fold_body(FAMILY_UNREFLECTED, state, data, size, constants);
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
