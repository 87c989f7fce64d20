/* Picks a method by the size, for a CRC that has no instruction. One that has goes straight to its
 * ladder. docs/internals.md has the result as a table. */
#ifndef HOTLOOP_KERNELS_ROUTER_H
#define HOTLOOP_KERNELS_ROUTER_H

#include "kernels/ladder.h"
#include "kernels/small.h"

enum { LANES_MAX = VEC_BYTES <= TWO_LANES_MAX ? TWO_LANES_MAX : FOUR_LANES_MAX };

LIMIT(WEIGH_MIN - 1, 2 * SLICE_BYTES, "slice_two_steps takes up to 8 bytes");
LIMIT(8, WEIGH_MIN, "weigh_two_words loads words");
LIMIT(TWO_WORDS_MAX, 16, "weigh_two_words takes up to 16 bytes");
LIMIT(LANE_BYTES - 1, TWO_WORDS_MAX, "weigh_lanes loads lanes");
LIMIT(VEC_BYTES, LANES_MAX, "weigh_vecs needs more than a vec");

/* Folds the aligned words of an input, and slices the bytes before and after them. */
INLINE uint64_t fold_aligned_middle(enum family family, uint64_t state, const uint8_t *data,
                                    size_t size, const struct constants *constants) {
    const size_t head = bytes_to_align(data, LOAD_ALIGNMENT), tail = (size - head) % LOAD_ALIGNMENT;
    state = slice4(family, state, data, head, constants);
    state = fold(family, state, data + head, size - head - tail, constants, 0);
    return slice4(family, state, data + size - tail, tail, constants);
}

#ifdef IS_TUNED
#include "active_row.h"

/* The tunings of an instruction set share its kernels, which jump on to the active one's loops.
 * That is put off until its ladder leaves folding, as a test of any other size would be
 * mispredicted too. */
INLINE uint64_t by_long_loops(LOOP_PARAMETERS) {
    const size_t row = active_row();
    const struct long_from *from = &hotloop_long_from[row];
    if (LIKELY(size < (is_fixed32(family) ? from->crc32 : from->models[constants->network]))) {
        return by_fold(LOOP_ARGUMENTS);
    }
    if (sizeof state <= sizeof size) {
        HIDE_VALUE(state); /* or the kernel would keep its CRC too, and spill on other paths */
    }
    if (!INSTRUCTION_KNOWS_CRC32 && is_fixed32(family)) {
        return ~hotloop_long_crc32[row](~(uint32_t)state, data, size) ^ xorout;
    }
    return is_reflected(family)
               ? ~hotloop_long_crc64[row](~state, data, size, constants) ^ xorout
               : hotloop_long_update_unreflected[row](state, data, size, constants) ^ xorout;
}
#elif defined(LONG_LOOPS)
CALL(DEFINE_LONG_LADDERS, own_ladders, LONG_LOOPS)

INLINE uint64_t by_long_loops(LOOP_PARAMETERS) {
    return LIKELY(size < TUNED_MIN) ? by_fold(LOOP_ARGUMENTS) : by_own_ladders(LOOP_ARGUMENTS);
}
#else
#define by_long_loops by_fold
#endif

/* Each class has a router, which is a loop for any size. */

INLINE uint64_t route_tables(LOOP_PARAMETERS) {
    const struct slicer slicer = slicer_of(family, constants);
    const bool reflected = is_reflected(family);
    uint64_t sum = message_order(state, reflected);
    if (size < SLICE_STEP_MIN) {
        sum = slice_odd_bytes(slicer, sum, data, size);
    } else if (LIKELY(size < ALIGNED_BRAIDS_MIN)) {
        sum = slice(slicer, sum, data, size, false);
    } else if (network_beats_tables(family, size, constants)) {
        return by_network(LOOP_ARGUMENTS);
    } else {
        sum = slice_in_braids(slicer, sum, data, size);
    }
    return message_order(sum, reflected) ^ xorout;
}

/* With vecs of a whole line, folding a stride or two doesn't make up for also weighing a tail. */
INLINE bool is_better_weighed(size_t size) {
    return VEC_BYTES >= CACHE_LINE && UNLIKELY(size % FOLD_STRIDE != 0) && size < RAGGED_FOLD_MIN;
}

INLINE uint64_t route_multiplier(LOOP_PARAMETERS) {
    const bool reflected = is_reflected(family);
    if (UNLIKELY(size < WEIGH_MIN)) {
        state = message_order(state, reflected);
        state = slice_two_steps(slicer_of(family, constants), state, data, size);
        return message_order(state, reflected) ^ xorout;
    }
    if (size <= TWO_WORDS_MAX) {
        const lane sum = weigh_two_words(state, data, size, constants, reflected);
        return reduce_for(family, sum, constants) ^ xorout;
    }
    if (size <= LANES_MAX) {
        const lane sum = weigh_lanes(state, data, size, LANES_MAX, constants, reflected);
        return reduce_for(family, sum, constants) ^ xorout;
    }
    if (LIKELY(size <= WEIGH_MAX) || is_better_weighed(size)) {
        const lane sum = weigh_message(state, data, size, constants, reflected);
        return reduce_for(family, sum, constants) ^ xorout;
    }
    return by_long_loops(LOOP_ARGUMENTS);
}

INLINE uint64_t route_aligned_multiplier(LOOP_PARAMETERS) {
    if (size < ALIGNED_FOLD_MIN) {
        return slice4(family, state, data, size, constants) ^ xorout;
    }
    return fold_aligned_middle(family, state, data, size, constants) ^ xorout;
}

INLINE uint64_t route(LOOP_PARAMETERS) {
#ifdef ONLY_WORD_TABLES /* not a plain `if`, whose other branches would fill the flash at -O0 */
    return route_word_tables(family, state, data, size, constants) ^ xorout;
#else
    if (HAS_MULTIPLIER && LOAD_ALIGNMENT > 1) {
        return route_aligned_multiplier(LOOP_ARGUMENTS);
    }
    if (HAS_MULTIPLIER) {
        return route_multiplier(LOOP_ARGUMENTS);
    }
    return route_tables(LOOP_ARGUMENTS);
#endif
}

#endif
