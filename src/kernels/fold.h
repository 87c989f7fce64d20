/* Folding: any CRC by carry-less multiplier (Gopal et al., "Fast CRC Computation for Generic
 * Polynomials Using PCLMULQDQ Instruction", Intel, 2009).
 *
 * A few accumulators have the same CRC as all the message so far. A block of them moves a stride on
 * as first word * K(stride + 8) + second word * K(stride), which again fits in a block, and the
 * message there is added to it. At the end they are weighed.
 *
 * Fusion gives the CRC instruction part of the message, since it runs on another port. The message
 * is then a row of units, each of some wides and a run of words:
 *
 *     | wides | run | wides | run | ...
 *
 * The instruction takes a run from state 0. That state acts as if added to the bytes that follow,
 * so it is carried into the next wide, and the run then counts as zeros. No run waits for another,
 * and memory is read in order. */
#ifndef HOTLOOP_KERNELS_FOLD_H
#define HOTLOOP_KERNELS_FOLD_H

#include "kernels/contract/wide.h"
#include "kernels/family.h"
#include "kernels/weigh.h"

/* Always constants. A round of the loop takes `units` units. They follow each other, unless they
 * are `apart`: then each is in a part of the message of its own. Plain folding has no runs. */
struct shape {
    enum family family;
    size_t units, wides, run_words;
    bool apart;
};

INLINE size_t unit_bytes(struct shape shape) {
    return shape.wides * WIDE_BYTES + 8 * shape.run_words;
}

/* How far an accumulator moves in a round. */
INLINE size_t stride_bytes(struct shape shape) {
    return (shape.apart ? 1 : shape.units) * unit_bytes(shape);
}

struct fold {
    wide accumulator[WIDES_MAX];
    uint64_t carry[WIDES_MAX]; /* the state that each unit of the next round is to get */
};

/* K(stride + 8) and K(stride), in every block. */
INLINE wide fold_step(struct shape shape, const struct constants *constants) {
    return wide_repeat(
        vec_repeat(block_weights(constants, stride_bytes(shape) + 8, is_reflected(shape.family))));
}

INLINE uint64_t take_run(uint64_t state, const uint8_t *run, size_t words, enum family family) {
    UNROLLED
    for (size_t word = 0; word < words; word++) {
        state = crc_u64(state, load_le64(run + 8 * word), family);
    }
    return state;
}

/* Takes in the units at data, `gap` bytes from each other if they are apart. The accumulators are
 * moved on by `step`, or without one start here. */
INLINE void fold_round(struct fold *fold, struct shape shape, const uint8_t *data, size_t gap,
                       const wide *step) {
    const bool reflected = is_reflected(shape.family);
    UNROLLED
    for (size_t unit = 0; unit < shape.units; unit++) {
        const uint8_t *first = data + unit * (shape.apart ? gap : unit_bytes(shape));
        const uint8_t *words = first + shape.wides * WIDE_BYTES;
        uint64_t *carry = &fold->carry[shape.apart ? unit : 0], run = 0;
        UNROLLED
        for (size_t index = 0; index < shape.wides; index++) {
            wide *accumulator = &fold->accumulator[unit * shape.wides + index];
            wide next = wide_load(first + index * WIDE_BYTES, reflected);
            if (index == 0 && (shape.run_words > 0 || (step == NULL && unit == 0))) {
                next = wide_xor(next, wide_first(vec_first(state_as_block(*carry, reflected))));
            }
            *accumulator = step != NULL ? wide_multiply_add(*accumulator, *step, next) : next;
            /* Each wide is followed by its share of the run, to keep both ports fed. */
            if (shape.run_words > 0) {
                const size_t done = index * shape.run_words / shape.wides;
                COMPUTE_NOW(*accumulator);
                run = take_run(run, words + 8 * done,
                               (index + 1) * shape.run_words / shape.wides - done, shape.family);
                COMPUTE_NOW(run);
            }
        }
        *carry = run;
    }
}

INLINE void fold_begin(struct fold *fold, struct shape shape, uint64_t state, const uint8_t *data,
                       size_t gap) {
    UNROLLED
    for (size_t unit = 0; unit < shape.units; unit++) {
        fold->carry[unit] = unit == 0 ? state : 0;
    }
    fold_round(fold, shape, data, gap, NULL);
}

/* Adds to `sum` the weighed accumulators, whose stride ends `rest` bytes before the message does.
 */
INLINE vec fold_end(const wide *accumulator, struct shape shape, size_t rest, vec sum,
                    const struct constants *constants) {
    const uint64_t *weights = near_powers(constants, stride_bytes(shape) + rest);
    wide total = wide_first(sum);
    UNROLLED
    for (size_t left = (shape.apart ? 1 : shape.units) * shape.wides; left > 0; left--) {
        const size_t index = left - 1;
        const size_t at =
            index / shape.wides * unit_bytes(shape) + index % shape.wides * WIDE_BYTES;
        total =
            wide_multiply_add(accumulator[index],
                              wide_load_words(weights + at / 8, is_reflected(shape.family)), total);
    }
    return wide_sum(total);
}

/* The bytes to take first so that the rest is at WIDE_ALIGNMENT: none, or more than a vec. */
INLINE size_t misaligned_head(const uint8_t *data, size_t size) {
    const size_t odd = bytes_to_align(data, WIDE_ALIGNMENT);
    return size >= ALIGN_MIN && odd != 0 ? WIDE_ALIGNMENT + odd : 0;
}

INLINE uint64_t fold_body(enum family family, uint64_t state, const uint8_t *data, size_t size,
                          const struct constants *constants) {
    const struct shape shape = {family, 1, FOLD_WIDES, 0, false};
    const bool reflected = is_reflected(family);
    const size_t head = misaligned_head(data, size);
    if (UNLIKELY(head != 0)) {
        state = reduce(weigh_vecs(state, data, head, constants, reflected), constants, reflected);
        data += head;
        size -= head;
    }
    const size_t rest = (size - 1) % FOLD_STRIDE + 1;
    const uint8_t *end = data + size - rest;
    const wide step = fold_step(shape, constants);
    struct fold fold;
    fold_begin(&fold, shape, state, data, 0);
    NOT_UNROLLED
    for (data += FOLD_STRIDE; data != end; data += FOLD_STRIDE) {
        fold_round(&fold, shape, data, 0, &step);
    }
    const vec tail = weigh_tail(end, rest, near_powers(constants, rest), constants, reflected);
    return reduce(vec_sum(fold_end(fold.accumulator, shape, rest, tail, constants)), constants,
                  reflected);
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
