/* Three chains of CRC instructions side by side, which hides the instruction's latency:
 *
 *     | stream 0 | stream 1 | stream 2 | under 24 bytes |
 *
 * The later two start from state 0. To merge them, each state is multiplied by the K of the streams
 * after it, and the three are added. */
#ifndef HOTLOOP_KERNELS_STREAMS_H
#define HOTLOOP_KERNELS_STREAMS_H

#include "kernels/barrett.h"
#include "kernels/chain.h"
#include "kernels/family.h"

enum { STREAMS = 3, STREAM_WORDS = 4, STREAMS_UNIT = 8 * STREAMS };

LIMIT(STREAMS_UNIT - 1, SHORT_CHAIN_MAX, "short_chain takes what the streams leave");
LIMIT(MERGE_PRODUCT_MIN / 8, MERGE_LOW, "a shorter distance needs an entry of its own");
LIMIT(MERGE_MAX / 8 + 1, MERGE_LOW *MERGE_HIGH, "the merge constants must reach that far");

struct streams {
    uint64_t state[STREAMS];
    const uint8_t *next; /* in stream 0 */
    size_t length;       /* of each stream, in bytes */
    bool in_halves;      /* a constant: whether each word goes as two of 32 bits */
};

/* The carry-less product. Without a multiplier, each operand is split into four, by bit position
 * modulo 4. An integer product of two of those has at most 8 ones in a column, so its carries
 * stay in the three bits between, and the bits that are kept are the parities. */
INLINE uint64_t multiply32(uint32_t a, uint32_t b) {
    if (HAS_MULTIPLIER) {
        return lane_low(word_product(a, b));
    }
    const uint64_t every_fourth = UINT64_MAX / 15;
    uint64_t product = 0;
    UNROLLED
    for (unsigned phase = 0; phase < 4; phase++) {
        uint64_t sum = 0;
        UNROLLED
        for (unsigned of_a = 0; of_a < 4; of_a++) {
            sum ^= (a & every_fourth << of_a) * (b & every_fourth << (phase - of_a) % 4);
        }
        product |= sum & every_fourth << phase;
    }
    return product;
}

/* The factor that moves a state `distance` bytes on, once crc_u64 has reduced the product. */
INLINE uint32_t merge_power(size_t distance, enum family family) {
    const struct merge_powers *powers =
        family == FAMILY_CRC32C ? &hotloop_merge_crc32c : &hotloop_merge_crc32;
    const size_t words = distance / 8;
    if (LIKELY(words < MERGE_PRODUCT_MIN / 8)) {
        return powers->low[words];
    }
    return (uint32_t)crc_u64(
        0, multiply32(powers->low[words % MERGE_LOW], powers->high[words / MERGE_LOW]), family);
}

/* The longest streams that fit in size bytes. */
INLINE struct streams streams_over(const uint8_t *data, size_t size, bool in_halves) {
    return (struct streams){
        .next = data, .length = size / STREAMS_UNIT * 8, .in_halves = in_halves};
}

/* Takes the word of each stream that is `word` words after `next`. */
INLINE void streams_step(struct streams *streams, size_t word, enum family family) {
    UNROLLED
    for (size_t at = 0; at < 8; at += streams->in_halves ? 4 : 8) {
        UNROLLED
        for (size_t index = 0; index < STREAMS; index++) {
            const uint8_t *next = streams->next + index * streams->length + 8 * word + at;
            uint64_t *state = &streams->state[index];
            *state = streams->in_halves ? crc_u32((uint32_t)*state, load_le32(next), family)
                                        : crc_u64(*state, load_le64(next), family);
        }
    }
}

/* Runs the streams until stream 0 reaches end, and merges them. */
INLINE uint32_t streams_finish(struct streams *streams, const uint8_t *end, enum family family) {
    uint64_t product = 0;
    NOT_UNROLLED
    for (; streams->next != end; streams->next += 8) {
        streams_step(streams, 0, family);
    }
    UNROLLED
    for (size_t index = 0; index < STREAMS - 1; index++) {
        product ^= multiply32((uint32_t)streams->state[index],
                              merge_power((STREAMS - 1 - index) * streams->length, family));
    }
    return (uint32_t)(crc_u64(0, product, family) ^ streams->state[STREAMS - 1]);
}

INLINE uint32_t three_streams_body(uint32_t state, const uint8_t *data, size_t size,
                                   enum family family, bool in_halves) {
    struct streams streams = streams_over(data, size, in_halves);
    const uint8_t *end = data + streams.length;
    const size_t done = STREAMS * streams.length;
    streams.state[0] = state;
    NOT_UNROLLED
    for (; end - streams.next >= 8 * STREAM_WORDS; streams.next += 8 * STREAM_WORDS) {
        UNROLLED
        for (size_t word = 0; word < STREAM_WORDS; word++) {
            streams_step(&streams, word, family);
        }
    }
    state = streams_finish(&streams, end, family);
    return (uint32_t)short_chain(state, data + done, size % STREAMS_UNIT, family);
}

/* Defines name(), for any size. An input that is beyond the reach of the merge constants is cut
 * into parts that aren't. */
#define DEFINE_STREAMS(name, in_halves)                                                            \
    OUT_OF_LINE uint32_t name##_once(uint32_t state, const uint8_t *data, size_t size,             \
                                     enum family family) {                                         \
        return is_crc32c(family) ? three_streams_body(state, data, size, FAMILY_CRC32C, in_halves) \
                                 : three_streams_body(state, data, size, FAMILY_CRC32, in_halves); \
    }                                                                                              \
    OUT_OF_LINE uint32_t name##_in_parts(uint32_t state, const uint8_t *data, size_t size,         \
                                         enum family family) {                                     \
        for (size_t part; size > 0; data += part, size -= part) {                                  \
            part = size < MERGE_MAX ? size : MERGE_MAX;                                            \
            state = name##_once(state, data, part, family);                                        \
        }                                                                                          \
        return state;                                                                              \
    }                                                                                              \
    INLINE uint32_t name(uint32_t state, const uint8_t *data, size_t size, enum family family) {   \
        return LIKELY(size <= MERGE_MAX) ? name##_once(state, data, size, family)                  \
                                         : name##_in_parts(state, data, size, family);             \
    }

DEFINE_STREAMS(streams, false)
DEFINE_STREAMS(half_streams, true)

#endif
