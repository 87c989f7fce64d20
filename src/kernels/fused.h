/* Fusion: folding and three streams in one loop, because the multiplier and the CRC instruction run
 * on different ports (after corsix/fast-crc32). The input is laid out as
 *
 *     | folded | stream 0 | stream 1 | stream 2 | under 24 bytes |
 */
#ifndef HOTLOOP_KERNELS_FUSED_H
#define HOTLOOP_KERNELS_FUSED_H

#include "kernels/fold.h"
#include "kernels/streams.h"

/* While copying, a stream's part of a round is a size that vectors can move. */
enum { COPY_WORDS = 4, COPY_STEP = 8 * COPY_WORDS };

LIMIT(FUSED_STRIDE, FUSED_MIN, "the input must fill the accumulators");

/* Copies whole vecs to `distance` bytes further on. memcpy would leave the width of the moves to
 * the compiler, which may pick one that the backend avoids. */
INLINE void copy_vecs(uintptr_t distance, const uint8_t *from, size_t size) {
    enum { MOVE_BYTES = VEC_BYTES < COPY_STEP ? VEC_BYTES : COPY_STEP };
    typedef uint8_t moved VECTOR_OF(MOVE_BYTES) OVER_BYTES(1);
    UNROLLED
    for (size_t at = 0; at < size; at += MOVE_BYTES) {
        *(moved *)((uintptr_t)from + at + distance) = *(const moved *)(const void *)(from + at);
    }
}

/* Copies what a round reads: a stride, and a step of each stream. */
INLINE void copy_round(uintptr_t distance, const uint8_t *stride, const struct streams *streams) {
    copy_vecs(distance, stride, FUSED_STRIDE);
    UNROLLED
    for (size_t index = 0; index < STREAMS; index++) {
        copy_vecs(distance, streams->next + index * streams->length, COPY_STEP);
    }
}

/* Copies what the rounds left out: the end of each stream. */
INLINE void copy_edges(uint8_t *copy, const uint8_t *data, size_t size, size_t folded,
                       const struct streams *streams) {
    for (size_t index = 0; index < STREAMS; index++) {
        const size_t from = (size_t)(streams->next - data) + index * streams->length;
        const size_t to = index < STREAMS - 1 ? folded + (index + 1) * streams->length : size;
        memcpy(copy + from, data + from, to - from);
    }
}

INLINE uint32_t fused_body(uint32_t state, const uint8_t *data, size_t size, enum family family,
                           bool copies, uint8_t *copy) {
    const struct constants *constants = constants_of(family);
    const size_t head = copies ? 0 : misaligned_head(data, size);
    if (UNLIKELY(head != 0)) {
        state = reduce_by_instruction(weigh_vecs(state, data, head, constants, true), family);
        data += head;
        size -= head;
    }
    /* The first stride is only loaded, so the streams get one round less than the wides. */
    const size_t words = copies ? COPY_WORDS : STREAM_WORDS, round_streamed = STREAMS_UNIT * words;
    const size_t folded = (size + round_streamed) / (FUSED_STRIDE + round_streamed) * FUSED_STRIDE;
    struct streams streams = streams_over(data + folded, size - folded);
    const size_t streamed = STREAMS * streams.length;
    struct fold fold;
    fold_begin(&fold, FUSED_WIDES, state, data, constants, true);
    if (copies) {
        copy_vecs((uintptr_t)copy - (uintptr_t)data, data, FUSED_STRIDE);
    }
    NOT_UNROLLED
    for (const uint8_t *stride = data + FUSED_STRIDE; stride != data + folded;
         stride += FUSED_STRIDE, streams.next += 8 * words) {
        if (copies) {
            copy_round((uintptr_t)copy - (uintptr_t)data, stride, &streams);
        }
        /* Each wide is followed by its share of the words, to keep both ports fed. */
        UNROLLED
        for (size_t index = 0; index < FUSED_WIDES; index++) {
            fold_wide(&fold, index, stride, true);
            UNROLLED
            for (size_t word = 0; word < words; word++) {
                if (word * FUSED_WIDES / words == index) {
                    streams_step(&streams, word, family);
                }
            }
        }
    }
    const block sum = fold_end(&fold, FUSED_WIDES, 0, vec_zero(), constants, true);
    const uint64_t product =
        multiply32(reduce_by_instruction(sum, family), merge_power(streamed, family));
    if (copies) {
        copy_edges(copy, data, size, folded, &streams);
    }
    state = streams_finish(&streams, data + folded + streams.length, product, family);
    return (uint32_t)short_chain(state, data + folded + streamed, (size - folded) % STREAMS_UNIT,
                                 family);
}

/* Both are for FUSED_MIN to MERGE_MAX bytes. */
OUT_OF_LINE uint32_t fused(uint32_t state, const uint8_t *data, size_t size, enum family family) {
    return is_crc32c(family) ? fused_body(state, data, size, FAMILY_CRC32C, false, NULL)
                             : fused_body(state, data, size, FAMILY_CRC32, false, NULL);
}

OUT_OF_LINE uint32_t fused_copy(uint32_t state, const uint8_t *data, size_t size, uint8_t *copy) {
    return fused_body(state, data, size, FAMILY_CRC32C, true, copy);
}

#endif
