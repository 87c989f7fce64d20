/* The one place that picks a method: by the backend's class, the CRC's family, and the size.
 * docs/internals.md has the result as a table. */
#ifndef HOTLOOP_KERNELS_ROUTER_H
#define HOTLOOP_KERNELS_ROUTER_H

#include "kernels/quarters.h"
#include "kernels/shorten.h"
#include "kernels/small.h"
#include "kernels/streams.h"

/* The thresholds that follow from a backend's parameters. */
enum {
    BLOCKS_MAX = VEC_BYTES <= TWO_BLOCKS_MAX ? TWO_BLOCKS_MAX : FOUR_BLOCKS_MAX,
    FUSED_FROM = SMALL_RUN_WORDS > 0 ? FUSED_MIN : FUSED_FOLD_MIN,
};

LIMIT(WEIGH_MIN - 1, 2 * SLICE_BYTES, "slice_two_steps takes up to 8 bytes");
LIMIT(8, WEIGH_MIN, "weigh_two_words loads words");
LIMIT(TWO_WORDS_MAX, 16, "weigh_two_words takes up to 16 bytes");
LIMIT(BLOCK_BYTES - 1, TWO_WORDS_MAX, "weigh_blocks loads blocks");
LIMIT(VEC_BYTES, BLOCKS_MAX, "weigh_vecs needs more than a vec");

/* Hands a call to the portable backend, so that there is one copy of its code. */
INLINE uint64_t by_slice4(enum family family, uint64_t state, const uint8_t *data, size_t size,
                          const struct constants *constants) {
    if (is_narrow(family)) {
        return family == FAMILY_CRC32C ? hotloop_slice4_crc32c_raw((uint32_t)state, data, size)
                                       : ~hotloop_slice4_crc32(~(uint32_t)state, data, size);
    }
    return is_reflected(family) ? ~hotloop_slice4_crc64(~state, data, size, constants)
                                : hotloop_slice4_update_unreflected(state, data, size, constants);
}

INLINE uint64_t reduce_for(enum family family, block sum, const struct constants *constants) {
    const bool reflected = is_reflected(family);
    return state_of(barrett(sum, constants, reflected, !is_narrow(family)), reflected);
}

/* Folds the aligned words of an input, and slices the bytes before and after them. */
INLINE uint64_t fold_aligned_middle(enum family family, uint64_t state, const uint8_t *data,
                                    size_t size, const struct constants *constants) {
    const size_t head = bytes_to_align(data, LOAD_ALIGNMENT), tail = (size - head) % LOAD_ALIGNMENT;
    state = by_slice4(family, state, data, head, constants);
    state = fold(family, state, data + head, size - head - tail, constants, 0);
    return by_slice4(family, state, data + size - tail, tail, constants);
}

/* Each class has a router. It returns the state after `size` more bytes, XORed with xorout.
 * `family` must be a constant, so that in each kernel only the tests of the size are left. A long
 * loop applies xorout itself, so that the kernel can jump to it and needs no stack frame. */

INLINE uint64_t route_tables(enum family family, uint64_t state, const uint8_t *data, size_t size,
                             const struct constants *constants, uint64_t xorout) {
    const struct slicer slicer = slicer_of(family, constants);
    const bool reflected = is_reflected(family);
    uint64_t sum = message_order(state, reflected);
    if (size < SLICE_STEP_MIN) {
        sum = slice_odd_bytes(slicer, sum, data, size);
    } else if (LIKELY(size < ALIGNED_LANES_MIN)) {
        sum = slice(slicer, sum, data, size, false);
    } else if (network_pays(family, size, constants)) {
        return by_network(family, state, data, size, constants, xorout);
    } else {
        sum = slice_in_lanes(slicer, sum, data, size);
    }
    return message_order(sum, reflected) ^ xorout;
}

INLINE uint64_t route_instruction(enum family family, uint64_t state, const uint8_t *data,
                                  size_t size, uint64_t xorout) {
    if (LIKELY(size <= SHORT_CHAIN_MAX)) {
        return short_chain(state, data, size, family) ^ xorout;
    }
    if (IS_SET(SLOW_INSTRUCTION) && network_pays(family, size, constants_of(family))) {
        return by_network(family, state, data, size, constants_of(family), xorout);
    }
    if (IS_SET(SLOW_INSTRUCTION) || LIKELY(size < STREAMS_MIN)) {
        return chain(state, data, size, family) ^ xorout;
    }
    if (LIKELY(size <= MERGE_MAX)) {
        return three_streams((uint32_t)state, data, size, family) ^ xorout;
    }
    return streams_in_parts((uint32_t)state, data, size, family) ^ xorout;
}

INLINE uint64_t route_multiplier(enum family family, uint64_t state, const uint8_t *data,
                                 size_t size, const struct constants *constants, uint64_t xorout) {
    const bool reflected = is_reflected(family);
    if (UNLIKELY(size < WEIGH_MIN)) {
        state = message_order(state, reflected);
        state = slice_two_steps(slicer_of(family, constants), state, data, size);
        return message_order(state, reflected) ^ xorout;
    }
    if (size <= TWO_WORDS_MAX) {
        const block sum = weigh_two_words(state, data, size, constants, reflected);
        return reduce_for(family, sum, constants) ^ xorout;
    }
    if (size <= BLOCKS_MAX) {
        const block sum = weigh_blocks(state, data, size, BLOCKS_MAX, constants, reflected);
        return reduce_for(family, sum, constants) ^ xorout;
    }
    if (LIKELY(size <= WEIGH_MAX)) {
        const block sum = weigh_message(state, data, size, constants, reflected);
        return reduce_for(family, sum, constants) ^ xorout;
    }
    if (network_pays(family, size, constants)) {
        return by_network(family, state, data, size, constants, xorout);
    }
    if (LIKELY(!quarters_pay(size))) {
        return fold(family, state, data, size, constants, xorout);
    }
    return quarters(family, state, data, size, constants, xorout);
}

INLINE uint64_t route_aligned_multiplier(enum family family, uint64_t state, const uint8_t *data,
                                         size_t size, const struct constants *constants,
                                         uint64_t xorout) {
    if (size < ALIGNED_FOLD_MIN) {
        return by_slice4(family, state, data, size, constants) ^ xorout;
    }
    return fold_aligned_middle(family, state, data, size, constants) ^ xorout;
}

INLINE uint64_t route_fusion(enum family family, uint64_t state, const uint8_t *data, size_t size,
                             const struct constants *constants, uint64_t xorout) {
    if (LIKELY(size <= SHORT_CHAIN_MAX)) {
        return short_chain(state, data, size, family) ^ xorout;
    }
    if (LIKELY(size <= CHAIN_MAX)) {
        return chain(state, data, size, family) ^ xorout;
    }
    if (LIKELY(size < FUSED_FROM)) {
        const block sum = weigh_message(state, data, size, constants, true);
        return reduce_by_instruction(sum, family) ^ xorout;
    }
    if (LIKELY(size < FUSED_FOLD_MIN)) {
        return fused_tail(vec_zero(), state, data, size, family) ^ xorout;
    }
    if (LIKELY(!quarters_pay(size))) {
        return fused(state, data, size, family, (uint32_t)xorout);
    }
    return quarters(family, state, data, size, constants, xorout);
}

/* The instruction serves only the families that it knows. */
INLINE uint64_t route(enum family family, uint64_t state, const uint8_t *data, size_t size,
                      const struct constants *constants, uint64_t xorout) {
#ifdef ONLY_WORD_ROWS /* not a plain `if`, whose other branches would fill the flash at -O0 */
    return route_word_rows(family, state, data, size, constants) ^ xorout;
#else
    if (FUSES && has_instruction(family)) {
        return route_fusion(family, state, data, size, constants, xorout);
    }
    if (has_instruction(family)) {
        return route_instruction(family, state, data, size, xorout);
    }
    if (HAS_MULTIPLIER && LOAD_ALIGNMENT > 1) {
        return route_aligned_multiplier(family, state, data, size, constants, xorout);
    }
    if (HAS_MULTIPLIER) {
        return route_multiplier(family, state, data, size, constants, xorout);
    }
    return route_tables(family, state, data, size, constants, xorout);
#endif
}

#endif
