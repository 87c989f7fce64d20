/* Weighing: the state after a message is the sum of its words, each times its weight, which is
 * K(the distance from the word's start to the message's end). No product waits for another, so this
 * is how short inputs run and how folding ends. The functions return that sum, not yet reduced.
 *
 * The last word, lane or vec is loaded so that it ends where the message does. It overlaps the one
 * before it, and the bytes that they share are masked off. */
#ifndef HOTLOOP_KERNELS_WEIGH_H
#define HOTLOOP_KERNELS_WEIGH_H

#include "kernels/barrett.h"
#include "kernels/contract/vec.h"
#include "kernels/loads.h"

/* K(distance), K(distance - 8), K(distance - 16), ...: the factors of consecutive words, for a
 * distance of up to NEAR_MAX. */
INLINE const uint64_t *near_powers(const struct constants *constants, size_t distance) {
    const size_t index = NEAR_MAX - distance;
    return (const void *)((const uint8_t *)constants->near[index % 8] + index / 8 * 8);
}

/* A mask of `width` bytes, at most 64, whose last `kept` are ones. */
INLINE const uint8_t *keep_last(size_t kept, size_t width) {
    static const _Alignas(64)
        uint64_t zeros_then_ones[16] = {[8] = UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                        UINT64_MAX,       UINT64_MAX, UINT64_MAX, UINT64_MAX};
    return (const uint8_t *)zeros_then_ones + 64 - width + kept;
}

/* A state acts as if it were added to the first word of the message that follows. */
INLINE lane state_as_lane(uint64_t state, bool reflected) {
    return reflected ? lane_make(state, 0) : lane_make(0, state);
}

INLINE vec vec_zero(void) {
    return vec_first(lane_make(0, 0));
}

/* The weights of a lane that starts `distance` bytes before the end. */
INLINE lane lane_weights(const struct constants *constants, size_t distance, bool reflected) {
    return lane_load_words(near_powers(constants, distance), reflected);
}

/* For 8 to 16 bytes. */
INLINE lane weigh_two_words(uint64_t state, const uint8_t *data, size_t size,
                            const struct constants *constants, bool reflected) {
    uint64_t first = load_le64(data);
    uint64_t last = load_le64(data + size - 8) & load_le64(keep_last(size - 8, 8));
    if (!reflected) {
        first = byte_swap64(first);
        last = byte_swap64(last);
    }
    return lane_xor(word_product(last, *near_powers(constants, 8)),
                    word_product(first ^ state, *near_powers(constants, size)));
}

/* For at least one lane, and at most `most` bytes. */
INLINE lane weigh_lanes(uint64_t state, const uint8_t *data, size_t size, size_t most,
                        const struct constants *constants, bool reflected) {
    const lane first = lane_xor(lane_load(data, reflected), state_as_lane(state, reflected));
    const uint64_t *weights = near_powers(constants, size);
    lane sum = lane_make(0, 0);
    size_t at = LANE_BYTES;
    for (; at + LANE_BYTES < most && at + LANE_BYTES < size; at += LANE_BYTES) {
        sum = lane_multiply_add(lane_load(data + at, reflected),
                                lane_load_words(weights + at / 8, reflected), sum);
    }
    const lane last = lane_and(lane_load(data + size - LANE_BYTES, reflected),
                               lane_load(keep_last(size - at, LANE_BYTES), reflected));
    sum = lane_multiply_add(last, lane_weights(constants, LANE_BYTES, reflected), sum);
    return lane_multiply_add(first, lane_load_words(weights, reflected), sum);
}

INLINE vec vec_weigh(vec words, const uint64_t *weights, vec sum, bool reflected) {
    return vec_multiply_add(words, vec_load_words(weights, reflected), sum);
}

/* Adds the last `kept` bytes before `end`, of a message that is at least a vec long. */
INLINE vec weigh_last_vec(const uint8_t *end, size_t kept, vec sum,
                          const struct constants *constants, bool reflected) {
    const vec mask = vec_load(keep_last(kept, VEC_BYTES), reflected);
    return vec_weigh(vec_and(mask, vec_load(end - VEC_BYTES, reflected)),
                     near_powers(constants, VEC_BYTES), sum, reflected);
}

/* The last `size` bytes, at least one, of such a message. `weights` is near_powers(constants,
 * size). */
INLINE vec weigh_tail(const uint8_t *data, size_t size, const uint64_t *weights,
                      const struct constants *constants, bool reflected) {
    const uint8_t *last = data + size - VEC_BYTES;
    const size_t kept = (size - 1) % VEC_BYTES + 1;
    /* Starting with the last vec saves a step, but whole lines out of order confuse the CPU's
     * prefetcher: Zen 4 then reads sectors from memory a quarter slower. */
    const bool in_order = VEC_BYTES >= CACHE_LINE;
    vec sum = vec_zero();
    sum = in_order ? sum : weigh_last_vec(data + size, kept, sum, constants, reflected);
    NOT_UNROLLED
    for (; data < last; data += VEC_BYTES, weights += VEC_BYTES / 8) {
        sum = vec_weigh(vec_load(data, reflected), weights, sum, reflected);
    }
    return in_order ? weigh_last_vec(last + VEC_BYTES, kept, sum, constants, reflected) : sum;
}

/* For more than a vec, and at most NEAR_MAX bytes. The first vec comes last, so that in a chain of
 * calls only one multiply has to wait for the state. */
INLINE lane weigh_vecs(uint64_t state, const uint8_t *data, size_t size,
                       const struct constants *constants, bool reflected) {
    const uint64_t *weights = near_powers(constants, size);
    const vec tail = weigh_tail(data + VEC_BYTES, size - VEC_BYTES, weights + VEC_BYTES / 8,
                                constants, reflected);
    const vec first =
        vec_xor(vec_load(data, reflected), vec_first(state_as_lane(state, reflected)));
    return vec_sum(vec_weigh(first, weights, tail, reflected));
}

/* The same for a whole message. On the shortest, adding up a 64-byte vec's lanes would be much of
 * the wait in a chain of calls, so the state gets a multiply of its own. */
INLINE lane weigh_message(uint64_t state, const uint8_t *data, size_t size,
                          const struct constants *constants, bool reflected) {
    if (VEC_BYTES < 64 || size > STATE_APART_MAX) {
        return weigh_vecs(state, data, size, constants, reflected);
    }
    LIMIT(STATE_APART_MAX, 2 * 64, "it takes two vecs");
    const uint64_t *weights = near_powers(constants, size);
    const vec last =
        weigh_last_vec(data + size, size - VEC_BYTES, vec_zero(), constants, reflected);
    return lane_xor(vec_sum(vec_weigh(vec_load(data, reflected), weights, last, reflected)),
                    word_product(state, *weights));
}

#endif
