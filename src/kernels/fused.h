/* Fusion: folding that gives the CRC instruction part of the message, since it runs on another
 * port. The message is a series of units, each of some wides and a run of words:
 *
 *     | wides | run | wides | run | ...
 *
 * The instruction takes a run from state 0. That state acts as if added to the bytes that follow,
 * so it is carried into the next wide, and the run then counts as zeros. No run waits for another,
 * and memory is read in order. */
#ifndef HOTLOOP_KERNELS_FUSED_H
#define HOTLOOP_KERNELS_FUSED_H

#include "kernels/chain.h"
#include "kernels/copy_short.h"
#include "kernels/fold.h"

/* Always constants. */
struct unit {
    enum family family;
    size_t wides, run_words;
};

/* A stride is `units` of those. shapes.h has the values. */
struct shape {
    size_t wides, run_words, units, tail_words;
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

INLINE size_t stride_of(struct shape shape) {
    return shape.units * (shape.wides * WIDE_BYTES + 8 * shape.run_words);
}

/* The last `size` bytes of a message, after a sum of weighed vecs and a carry. Small units, of one
 * vec and a run of `run_words`, are weighed, and the instruction goes on from the last carry to the
 * end. */
INLINE uint32_t fused_tail(size_t run_words, vec sum, uint64_t carry, const uint8_t *data,
                           size_t size, enum family family) {
    const size_t unit = VEC_BYTES + 8 * run_words;
    const uint64_t *weights = near_powers(constants_of(family), size);
    NOT_UNROLLED
    for (; size >= unit; size -= unit, data += unit, weights += unit / 8) {
        const vec next = vec_xor(vec_load(data, true), vec_first(state_as_lane(carry, true)));
        sum = vec_weigh(next, weights, sum, true);
        carry = take_run(0, data + VEC_BYTES, run_words, family);
    }
    const uint32_t weighed = reduce_by_instruction(vec_sum(sum), family);
    return weighed ^ (uint32_t)chain_on(carry, data, size, unit - 1, family);
}

/* The last vec may overlap the one before. */
INLINE void copy_stride(uint8_t *to, const uint8_t *from, size_t stride) {
    UNROLLED_FULLY
    for (size_t next = 0; next < stride; next += VEC_BYTES) {
        const size_t at = next + VEC_BYTES <= stride ? next : stride - VEC_BYTES;
        copy_vec(to + at, from + at);
    }
}

/* Clang removes a loop of one turn too late to keep an array in registers, so this ignores its
 * index. */
INLINE wide *accumulators_of(wide *all, struct shape shape, size_t unit) {
    return shape.units == 1 ? all : all + unit * shape.wides;
}

/* The state after the bytes that come before an aligned address: more than a vec. */
INLINE uint32_t take_head(uint64_t state, const uint8_t *data, size_t head, enum family family) {
    return reduce_by_instruction(weigh_vecs(state, data, head, constants_of(family), true), family);
}

/* What a fused loop does on the side. */
enum side_job { NO_SIDE_JOB, PREFETCHING, COPYING };

/* For at least a stride. If it copies, it leaves out what follows the last whole one. */
INLINE uint32_t fused_body(struct shape shape, uint64_t state, const uint8_t *data, size_t size,
                           enum family family, enum side_job job, uint8_t *copy) {
    const struct unit unit = {family, shape.wides, shape.run_words};
    const struct constants *constants = constants_of(family);
    const size_t stride = stride_of(shape);
    const size_t ahead = job == PREFETCHING ? prefetch_start(data, size) : 0;
    const size_t head = job == COPYING ? 0 : misaligned_head(data, size);
    if (UNLIKELY(head != 0)) {
        state = take_head(state, data, head, family);
        data += head;
        size -= head;
    }
    const uint8_t *end = data + size, *last = end - stride;
    const wide step = fold_step(stride, constants, true);
    wide accumulators[WIDES_MAX];
    uint64_t carry = state;
    UNROLLED
    for (size_t index = 0; index < shape.units; index++) {
        carry = start_unit(accumulators_of(accumulators, shape, index), unit, carry,
                           data + index * unit_bytes(unit));
    }
    if (job == COPYING) {
        copy_stride(copy, data, stride);
    }
    NOT_UNROLLED
    for (data += stride; data <= last; data += stride) {
        prefetch_lines(data, ahead, job == PREFETCHING ? stride : 0);
        UNROLLED
        for (size_t index = 0; index < shape.units; index++) {
            carry = fold_unit(accumulators_of(accumulators, shape, index), unit, step, carry,
                              data + index * unit_bytes(unit));
        }
        if (job == COPYING) {
            copy_stride(copy += stride, data, stride);
        }
    }
    const size_t rest = (size_t)(end - data);
    const uint64_t *weights = near_powers(constants, stride + rest);
    wide sum = wide_first(vec_zero());
    UNROLLED
    for (size_t left = shape.units; left > 0; left--) {
        sum = weigh_wides(accumulators_of(accumulators, shape, left - 1), unit.wides,
                          weights + (left - 1) * unit_bytes(unit) / 8, sum, true);
    }
    /* Beside a vec of 64 bytes a short run gains less than its carry costs (Zen 4 and 5). */
    const size_t tail_words = VEC_BYTES < 64 ? shape.tail_words : 0;
    return fused_tail(tail_words, wide_sum(sum), carry, data, rest, family);
}

/* For a family that is only known at run time. */
INLINE uint32_t fuse(struct shape shape, uint64_t state, const uint8_t *data, size_t size,
                     enum family family, enum side_job job) {
    return is_crc32c(family) ? fused_body(shape, state, data, size, FAMILY_CRC32C, job, NULL)
                             : fused_body(shape, state, data, size, FAMILY_CRC32, job, NULL);
}

INLINE uint32_t fuse_and_copy(struct shape shape, uint64_t state, const uint8_t *data, size_t size,
                              uint8_t *copy) {
    /* A store that spans two lines costs more than a load that does. */
    if (bytes_to_align(copy, WIDE_ALIGNMENT) != 0) {
        const size_t head = WIDE_ALIGNMENT + bytes_to_align(copy, WIDE_ALIGNMENT);
        state = take_head(state, data, head, FAMILY_CRC32C);
        copy_short(copy, data, head);
        copy += head, data += head, size -= head;
    }
    const size_t whole = size - size % stride_of(shape);
    copy_short(copy + whole, data + whole, size - whole);
    return fused_body(shape, state, data, size, FAMILY_CRC32C, COPYING, copy);
}

#endif
