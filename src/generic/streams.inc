/* Long inputs by the CRC instruction, in streams that hide its latency, and fused with folding,
 * which runs on another port. A span is laid out as
 *
 *     | folded | stream 0 | stream 1 | stream 2 | under 24 bytes |
 *
 * It comes after one_stream.inc, and after fold.inc if it fuses. The including file supplies
 *
 *   FUSED_VECTORS, STREAM_WORDS    the vectors (a macro; 0 for none) and each stream's words in a
 *                                  round: the mix that keeps both ports busy
 *   FAST_STREAM_WORDS              optional: the words instead if has_fast_multiplier()
 *   uint64_t multiply32(a, b)      carry-less
 *   void vec_store(bytes, v)       if it fuses
 */
#include "constants.h"
#include "thresholds.h"

enum { STREAMS = 3, STREAMS_UNIT = 8 * STREAMS };

_Static_assert((int)STREAMS_UNIT <= (int)FEW_WORDS_END, "few_words takes what the streams leave");
_Static_assert(SPAN_MAX / 8 < MERGE_LOW * MERGE_HIGH, "the merge constants must cover a span");

struct streams {
    uint64_t state[STREAMS];
    const uint8_t *next; /* in stream 0 */
    size_t length;       /* of each stream, in bytes */
};

/* The factor that moves a state `length` bytes on, once the product is reduced by crc_u64. */
INLINE uint32_t merge_power(size_t length, bool castagnoli) {
    const struct merge_powers *powers = castagnoli ? &hotloop_merge_crc32c : &hotloop_merge_crc32;
    const size_t words = length / 8;
    if (LIKELY(words < MERGE_LOW)) {
        return powers->low[words];
    }
    return (uint32_t)crc_u64(
        0, multiply32(powers->low[words % MERGE_LOW], powers->high[words / MERGE_LOW]), castagnoli);
}

/* The same word of each stream. */
INLINE void streams_step(struct streams *streams, size_t word, bool castagnoli) {
    UNROLLED
    for (size_t index = 0; index < STREAMS; index++) {
        const uint8_t *next = streams->next + index * streams->length + 8 * word;
        streams->state[index] = crc_u64(streams->state[index], load_le64(next), castagnoli);
    }
}

/* Runs the streams until stream 0 reaches end, and merges them with an unreduced product. */
INLINE uint32_t streams_finish(struct streams *streams, const uint8_t *end, uint64_t product,
                               bool castagnoli) {
    NOT_UNROLLED
    for (; streams->next != end; streams->next += 8) {
        streams_step(streams, 0, castagnoli);
    }
    UNROLLED
    for (size_t index = 0; index < STREAMS - 1; index++) {
        product ^= multiply32((uint32_t)streams->state[index],
                              merge_power((STREAMS - 1 - index) * streams->length, castagnoli));
    }
    return (uint32_t)(crc_u64(0, product, castagnoli) ^ streams->state[STREAMS - 1]);
}

/* The longest streams that fit in size bytes. */
INLINE struct streams streams_over(const uint8_t *data, size_t size) {
    return (struct streams){.next = data, .length = size / STREAMS_UNIT * 8};
}

/* A span with no folded part. */
INLINE uint32_t streams_span(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    struct streams streams = streams_over(data, size);
    const uint8_t *end = data + streams.length;
    const size_t done = STREAMS * streams.length;
    streams.state[0] = state;
    NOT_UNROLLED
    for (; end - streams.next >= 8 * STREAM_WORDS; streams.next += 8 * STREAM_WORDS) {
        UNROLLED
        for (size_t word = 0; word < STREAM_WORDS; word++) {
            streams_step(&streams, word, castagnoli);
        }
    }
    return few_words(streams_finish(&streams, end, 0, castagnoli), data + done, size % STREAMS_UNIT,
                     castagnoli);
}

#if FUSED_VECTORS > 0
enum { FUSED_STRIDE = FUSED_VECTORS * VEC_BYTES };

_Static_assert((int)FUSED_STRIDE <= (int)FUSED_MIN, "a span must fill the accumulators");

/* While copying, a stream's step is a size that vectors can move. */
enum { COPY_WORDS = 4, COPY_STEP = 8 * COPY_WORDS };

INLINE void copy_bytes(uintptr_t distance, const uint8_t *from, size_t size) {
    uint8_t *to = (uint8_t *)((uintptr_t)from + distance);
    if (size % VEC_BYTES != 0) {
        memcpy(to, from, size);
        return;
    }
    UNROLLED
    for (size_t at = 0; at < size; at += VEC_BYTES) {
        vec_store(to + at, vec_load(from + at, true));
    }
}

/* Copies what a round reads, a stride and a step of each stream, to `distance` bytes further on. */
INLINE void copy_round(uintptr_t distance, const uint8_t *stride, const struct streams *streams) {
    copy_bytes(distance, stride, FUSED_STRIDE);
    UNROLLED
    for (size_t index = 0; index < STREAMS; index++) {
        copy_bytes(distance, streams->next + index * streams->length, COPY_STEP);
    }
}

/* Copies what the rounds left out: the first stride, and the end of each stream. */
INLINE void copy_edges(uint8_t *copy, const uint8_t *data, size_t size, size_t folded,
                       const struct streams *streams) {
    memcpy(copy, data, FUSED_STRIDE);
    for (size_t index = 0; index < STREAMS; index++) {
        const size_t from = (size_t)(streams->next - data) + index * streams->length;
        const size_t to = index < STREAMS - 1 ? folded + (index + 1) * streams->length : size;
        memcpy(copy + from, data + from, to - from);
    }
}

INLINE uint32_t fused_span(uint32_t state, const uint8_t *data, size_t size, bool castagnoli,
                           size_t words, bool copies, uint8_t *copy) {
    const struct constants *constants = constants32(castagnoli);
    /* The first stride is only loaded, so the streams need one round less than the vectors. */
    const size_t round_streamed = STREAMS_UNIT * words;
    const size_t folded = (size + round_streamed) / (FUSED_STRIDE + round_streamed) * FUSED_STRIDE;
    struct streams streams = streams_over(data + folded, size - folded);
    const size_t streamed = STREAMS * streams.length;
    struct fold fold;
    fold_begin(&fold, FUSED_VECTORS, state, data, constants, true);
    NOT_UNROLLED
    for (const uint8_t *stride = data + FUSED_STRIDE; stride != data + folded;
         stride += FUSED_STRIDE, streams.next += 8 * words) {
        if (copies) {
            copy_round((uintptr_t)copy - (uintptr_t)data, stride, &streams);
        }
        /* Each vector is followed by its share of the words, to keep both ports fed. */
        UNROLLED
        for (size_t index = 0; index < FUSED_VECTORS; index++) {
            fold_vector(&fold, index, stride, true);
            UNROLLED
            for (size_t word = 0; word < words; word++) {
                if (word * FUSED_VECTORS / words == index) {
                    streams_step(&streams, word, castagnoli);
                }
            }
        }
    }
    const block sum = fold_end(&fold, FUSED_VECTORS, 0, vec_first(block_twice(0)), constants, true);
    const uint64_t product =
        multiply32(reduce32(sum, castagnoli), merge_power(streamed, castagnoli));
    if (copies) {
        copy_edges(copy, data, size, folded, &streams);
    }
    state = streams_finish(&streams, data + folded + streams.length, product, castagnoli);
    return few_words(state, data + folded + streamed, (size - folded) % STREAMS_UNIT, castagnoli);
}

OUT_OF_LINE uint32_t copy_span(uint32_t state, const uint8_t *data, size_t size, uint8_t *copy) {
    return fused_span(state, data, size, true, COPY_WORDS, true, copy);
}
#endif

INLINE uint32_t any_span(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
#if FUSED_VECTORS > 0
    if (size >= FUSED_MIN) {
#ifdef FAST_STREAM_WORDS
        if (has_fast_multiplier()) {
            return fused_span(state, data, size, castagnoli, FAST_STREAM_WORDS, false, NULL);
        }
#endif
        return fused_span(state, data, size, castagnoli, STREAM_WORDS, false, NULL);
    }
#endif
    return streams_span(state, data, size, castagnoli);
}

OUT_OF_LINE uint32_t span(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    return castagnoli || !INSTRUCTION_KNOWS_CRC32 ? any_span(state, data, size, true)
                                                  : any_span(state, data, size, false);
}

OUT_OF_LINE uint32_t spans(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    for (; size > SPAN_MAX; data += SPAN_MAX, size -= SPAN_MAX) {
        state = span(state, data, SPAN_MAX, castagnoli);
    }
    return span(state, data, size, castagnoli);
}

INLINE uint32_t streamed(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    return LIKELY(size <= SPAN_MAX) ? span(state, data, size, castagnoli)
                                    : spans(state, data, size, castagnoli);
}
