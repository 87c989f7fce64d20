/* Blocks of one size, a group at a time. The blocks of a group advance together, so they share
 * every branch and weight, and each hides the latency of the others. Some go through the CRC
 * instruction and the rest are weighed, which keeps both ports busy. */
#ifndef HOTLOOP_KERNELS_BATCH_H
#define HOTLOOP_KERNELS_BATCH_H

#include "kernels/router.h"

LIMIT(GROUPED_MAX, NEAR_MAX, "every word that is weighed needs its constant");

/* Always constants: how many blocks of a group are chained, and how many after them are weighed. */
struct mix {
    enum family family;
    size_t chained, weighed;
};

/* What all groups of a batch share. A weighed block starts from state 0, and the starting state's
 * share is in `weighed_xorout`. */
struct blocks {
    const struct constants *constants;
    size_t size, stride;
    uint64_t state, xorout, weighed_xorout;
    unsigned shift;
};

INLINE void chain_word(uint64_t *chains, struct mix mix, const uint8_t *next, size_t stride) {
    UNROLLED
    for (size_t index = 0; index < mix.chained; index++) {
        chains[index] = crc_u64(chains[index], load_le64(next + index * stride), mix.family);
        COMPUTE_NOW(chains[index]);
    }
}

/* For blocks of at least a word, and of at least a vec if any is weighed. */
INLINE void take_group(struct mix mix, const struct blocks *blocks, const uint8_t *data,
                       uint64_t *results) {
    const bool reflected = is_reflected(mix.family);
    const size_t size = blocks->size, stride = blocks->stride, count = mix.chained + mix.weighed;
    const uint64_t *weights = near_powers(blocks->constants, size);
    const uint8_t *next = data, *end = data + size;
    uintptr_t ahead = (uintptr_t)data + count * stride;
    uint64_t chains[MIXED_GROUP_MAX];
    vec sums[MIXED_GROUP_MAX];
    UNROLLED
    for (size_t index = 0; index < MIXED_GROUP_MAX; index++) {
        chains[index] = blocks->state;
        sums[index] = vec_zero();
    }
    NOT_UNROLLED
    for (; next != end - size % VEC_BYTES; next += VEC_BYTES, weights += VEC_BYTES / 8) {
        /* The CPU's prefetcher doesn't follow a group across long blocks. */
        if (size >= GROUP_PREFETCH_MIN) {
            UNROLLED
            for (size_t line = 0; line < count * VEC_BYTES; line += CACHE_LINE) {
                prefetch((const void *)(ahead + line));
            }
            ahead += count * VEC_BYTES;
        }
        /* Each word of the chains is followed by its share of the vecs, to keep both ports fed. */
        UNROLLED
        for (size_t word = 0; word < VEC_BYTES / 8; word++) {
            chain_word(chains, mix, next + 8 * word, stride);
            UNROLLED
            for (size_t index = word; index < mix.weighed; index += VEC_BYTES / 8) {
                const vec loaded = vec_load(next + (mix.chained + index) * stride, reflected);
                sums[index] = vec_weigh(loaded, weights, sums[index], reflected);
                COMPUTE_NOW(sums[index]);
            }
        }
    }
    if (UNLIKELY(next != end)) {
        UNROLLED
        for (size_t index = 0; index < mix.weighed; index++) {
            sums[index] = weigh_last_vec(end + (mix.chained + index) * stride, size % VEC_BYTES,
                                         sums[index], blocks->constants, reflected);
        }
        NOT_UNROLLED
        for (; end - next >= 8; next += 8) {
            chain_word(chains, mix, next, stride);
        }
        UNROLLED
        for (size_t index = 0; index < mix.chained; index++) {
            chains[index] = chain_odd_bytes(chains[index], data + index * stride, size, mix.family);
        }
    }
    UNROLLED
    for (size_t index = 0; index < mix.chained; index++) {
        results[index] = chains[index] ^ blocks->xorout;
    }
    UNROLLED
    for (size_t index = 0; index < mix.weighed; index++) {
        const uint64_t state = reduce_for(mix.family, vec_sum(sums[index]), blocks->constants);
        uint64_t result = state >> blocks->shift ^ blocks->weighed_xorout;
        KEEP_SCALAR(result);
        results[mix.chained + index] = result;
    }
}

/* Takes whole groups from block `done` on, and returns the index of the next block. */
INLINE size_t take_groups(struct mix mix, const struct batch *batch, const uint8_t *data,
                          size_t size, size_t stride, size_t done, size_t count,
                          uint64_t *results) {
    const size_t in_group = mix.chained + mix.weighed;
    if (count - done < in_group || size < (mix.weighed > 0 ? VEC_BYTES : CHAIN_WORD_MIN)) {
        return done;
    }
    struct blocks blocks = {batch->constants,
                            size,
                            stride,
                            batch->state,
                            batch->xorout,
                            0,
                            is_reflected(mix.family) ? 0 : batch->shift};
    if (mix.weighed > 0) { /* the starting state adds state * K(size) */
        const lane moved = word_product(blocks.state, *near_powers(blocks.constants, size));
        blocks.weighed_xorout =
            reduce_for(mix.family, moved, blocks.constants) >> blocks.shift ^ blocks.xorout;
    }
    for (; count - done >= in_group; done += in_group) {
        take_group(mix, &blocks, data + done * stride, results + done);
    }
    return done;
}

/* These take as many blocks as they can in groups, and return how many that was. */
#define BLOCKS_PARAMETERS                                                                          \
    const struct batch *batch, const uint8_t *data, size_t size, size_t stride, size_t count,      \
        uint64_t *results
#define BLOCKS_ARGUMENTS batch, data, size, stride, count, results

INLINE size_t weigh_in_groups(enum family family, BLOCKS_PARAMETERS) {
    if (!HAS_MULTIPLIER || LOAD_ALIGNMENT > 1) {
        return 0;
    }
    return take_groups((struct mix){family, 0, GROUP}, batch, data, size, stride, 0, count,
                       results);
}

/* Without an instruction, the 32-bit CRCs share this with every other reflected CRC. */
OUT_OF_LINE size_t reflected_blocks(BLOCKS_PARAMETERS) {
    return weigh_in_groups(FAMILY_REFLECTED, BLOCKS_ARGUMENTS);
}

INLINE size_t mix_in_groups(struct mix mix, BLOCKS_PARAMETERS) {
    size_t done = 0;
    if (mix.weighed > 0) {
        done = take_groups(mix, batch, data, size, stride, done, count, results);
    }
    if (mix.chained > 0 && (mix.weighed == 0 || size < FUSED_MIN)) {
        const struct mix chains = {mix.family, GROUP, 0};
        done = take_groups(chains, batch, data, size, stride, done, count, results);
    }
    return done;
}

#define BATCH_LOOPS(chained, weighed)                                                              \
    LIMIT((chained) + (weighed), MIXED_GROUP_MAX, "too many accumulators");                        \
    enum { c##chained##w##weighed##_WEIGHS = (weighed) };                                          \
    OUT_OF_LINE size_t crc32c_blocks_c##chained##w##weighed(BLOCKS_PARAMETERS) {                   \
        return mix_in_groups((struct mix){FAMILY_CRC32C, chained, weighed}, BLOCKS_ARGUMENTS);     \
    }                                                                                              \
    OUT_OF_LINE size_t crc32_blocks_c##chained##w##weighed(BLOCKS_PARAMETERS) {                    \
        return mix_in_groups((struct mix){FAMILY_CRC32, chained, weighed}, BLOCKS_ARGUMENTS);      \
    }

EACH_BATCH_SHAPE(BATCH_LOOPS)

#endif
