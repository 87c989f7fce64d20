/* Folding: any CRC by carry-less multiplier (Gopal et al., "Fast CRC Computation for Generic
 * Polynomials Using PCLMULQDQ Instruction", Intel, 2009).
 *
 * A few accumulators have the same CRC as all the message so far. A lane of them moves a stride on
 * as first word * K(stride + 8) + second word * K(stride), which again fits in a lane, and the
 * message there is added to it. At the end they are weighed. */
#ifndef HOTLOOP_KERNELS_FOLD_H
#define HOTLOOP_KERNELS_FOLD_H

#include "kernels/contract/wide.h"
#include "kernels/family.h"
#include "kernels/prefetch.h"
#include "kernels/weigh.h"

/* K(stride + 8) and K(stride), in every lane. */
INLINE wide fold_step(size_t stride, const struct constants *constants, bool reflected) {
    return wide_repeat(vec_repeat(lane_weights(constants, stride + 8, reflected)));
}

/* The wide at data, with the state of what precedes it. */
INLINE wide wide_after(uint64_t state, const uint8_t *data, bool reflected) {
    return wide_xor(wide_load(data, reflected),
                    wide_first(vec_first(state_as_lane(state, reflected))));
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

INLINE uint64_t reduce_for(enum family family, lane sum, const struct constants *constants) {
    const bool reflected = is_reflected(family);
    return has_instruction(family)
               ? reduce_by_instruction(sum, family)
               : state_of(barrett(sum, constants, reflected, !is_fixed32(family)), reflected);
}

/* The state after FOLD_WIDES accumulators and `rest` more bytes, which weigh `tail`. */
INLINE uint64_t end_fold(enum family family, const wide *accumulators, size_t rest, vec tail,
                         const struct constants *constants) {
    const uint64_t *weights = near_powers(constants, FOLD_STRIDE + rest);
    const wide sum =
        weigh_wides(accumulators, FOLD_WIDES, weights, wide_first(tail), is_reflected(family));
    return reduce_for(family, vec_sum(wide_sum(sum)), constants);
}

/* The size is tested first, and alone, so that shorter inputs pass with one branch not taken. */
INLINE bool is_worth_aligning(const uint8_t *data, size_t size) {
    if (WIDE_ALIGNMENT == 1 || LIKELY(size < ALIGN_MIN)) {
        return false;
    }
    HIDE_VALUE(data);
    return bytes_to_align(data, WIDE_ALIGNMENT) != 0;
}

/* The bytes to take first so that the rest is at WIDE_ALIGNMENT: none, or more than a vec. */
INLINE size_t misaligned_head(const uint8_t *data, size_t size) {
    return is_worth_aligning(data, size) ? WIDE_ALIGNMENT + bytes_to_align(data, WIDE_ALIGNMENT)
                                         : 0;
}

INLINE uint64_t fold_body(enum family family, uint64_t state, const uint8_t *data, size_t size,
                          const struct constants *constants, bool prefetches) {
    const bool reflected = is_reflected(family);
    const size_t ahead = prefetches ? prefetch_start(data, size) : 0;
    /* Weighing a last whole stride shortens the wait for the result, but takes more instructions
     * than folding it. With vecs of a whole line that matters more: how many calls on data from
     * memory overlap depends on it (Zen 4 and 5). */
    const bool folds_last_stride = VEC_BYTES >= CACHE_LINE;
    const size_t rest = folds_last_stride ? size % FOLD_STRIDE : (size - 1) % FOLD_STRIDE + 1;
    const uint8_t *end = data + size - rest;
    /* Where other work has emptied the caches, the end would first wait for its own code, and only
     * then ask for this line: a seventh of a call on 512 bytes (Zen 3). */
    if (!has_instruction(family)) {
        prefetch(&constants->quotient);
    }
    const wide step = fold_step(FOLD_STRIDE, constants, reflected);
    wide accumulators[FOLD_WIDES];
    start_wides(accumulators, FOLD_WIDES, state, data, reflected);
    NOT_UNROLLED
    for (data += FOLD_STRIDE; data != end; data += FOLD_STRIDE) {
        prefetch_lines(data, ahead, prefetches ? FOLD_STRIDE : 0);
        fold_wides(accumulators, FOLD_WIDES, step, data, reflected);
    }
    if (LIKELY(folds_last_stride && rest == 0)) {
        return end_fold(family, accumulators, 0, vec_zero(), constants);
    }
    const vec tail = weigh_tail(end, rest, near_powers(constants, rest), constants, reflected);
    return end_fold(family, accumulators, rest, tail, constants);
}

OUT_OF_LINE uint64_t weigh_head(uint64_t state, const uint8_t *data, size_t head,
                                const struct constants *constants) {
    return constants->reflected
               ? reduce(weigh_vecs(state, data, head, constants, true), constants, true)
               : reduce(weigh_vecs(state, data, head, constants, false), constants, false);
}

/* A misaligned head is taken in a function of its own, so that other calls save no registers. */
#define DEFINE_FOLD_OF(name, type, family, its_constants, prefetches)                              \
    OUT_OF_LINE type name(uint64_t state, const uint8_t *data, size_t size,                        \
                          const struct constants *constants, type xorout);                         \
    OUT_OF_LINE type name##_after_head(uint64_t state, const uint8_t *data, size_t size,           \
                                       const struct constants *constants, type xorout) {           \
        const size_t head = misaligned_head(data, size);                                           \
        return name(weigh_head(state, data, head, its_constants), data + head, size - head,        \
                    constants, xorout);                                                            \
    }                                                                                              \
    OUT_OF_LINE type name(uint64_t state, const uint8_t *data, size_t size,                        \
                          const struct constants *constants, type xorout) {                        \
        if (UNLIKELY(is_worth_aligning(data, size))) {                                             \
            return name##_after_head(state, data, size, constants, xorout);                        \
        }                                                                                          \
        return xorout ^ (type)fold_body(family, state, data, size, its_constants, prefetches);     \
    }

/* Defines name(), which takes more than FOLD_STRIDE bytes and returns the state ^ xorout. A kernel
 * can only jump to a function that returns what it does, so the 32-bit CRCs have their own. */
#define DEFINE_FOLD(name, prefetches)                                                              \
    DEFINE_FOLD_OF(name##_crc32c, uint32_t, FAMILY_CRC32C, &hotloop_constants_crc32c, prefetches)  \
    DEFINE_FOLD_OF(name##_crc32, uint32_t, FAMILY_CRC32, &hotloop_constants_crc32, prefetches)     \
    DEFINE_FOLD_OF(name##_reflected, uint64_t, FAMILY_REFLECTED, constants, prefetches)            \
    DEFINE_FOLD_OF(name##_unreflected, uint64_t, FAMILY_UNREFLECTED, constants, prefetches)        \
    INLINE uint64_t name(enum family family, uint64_t state, const uint8_t *data, size_t size,     \
                         const struct constants *constants, uint64_t xorout) {                     \
        if (family == FAMILY_CRC32C && HAS_INSTRUCTION) {                                          \
            return name##_crc32c(state, data, size, NULL, (uint32_t)xorout);                       \
        }                                                                                          \
        if (family == FAMILY_CRC32) {                                                              \
            return name##_crc32(state, data, size, NULL, (uint32_t)xorout);                        \
        }                                                                                          \
        return is_reflected(family) ? name##_reflected(state, data, size, constants, xorout)       \
                                    : name##_unreflected(state, data, size, constants, xorout);    \
    }

DEFINE_FOLD(fold, false)
DEFINE_FOLD(fold_ahead, true)

#endif
