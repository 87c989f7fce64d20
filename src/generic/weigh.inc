/* Weighing: the state after a message is the sum of its words, each times K(its distance from the
 * end). No product waits for another, so this is how short inputs run and how folding ends.
 * Besides what reduce.inc asks for, the including file supplies
 *
 *   block block_load(bytes, reflected)   16 bytes as a polynomial: little-endian if reflected
 *   block block_load_words(words)
 *
 * and `vec`, one or more blocks side by side, of VEC_BYTES bytes:
 *
 *   vec vec_load(bytes, reflected), vec_load_words(words), vec_xor(a, b), vec_and(a, b)
 *   vec vec_swap(v)                      block_swap in each block
 *   vec vec_repeat(b), vec_first(b)      b in each block; b and then zeros
 *   vec vec_multiply_add(v, k, sum)      in each block, low * low + high * high + sum
 *   block vec_sum(v)                     its blocks added up
 */
#include "generic/loads.h"
#include "generic/reduce.inc"
#include "thresholds.h"

enum { BLOCK_BYTES = 16, VEC_WORDS = VEC_BYTES / 8 };

_Static_assert((int)WEIGH_MAX <= (int)NEAR_MAX, "every word needs its constant");

/* A mask of `width` bytes whose last `kept` are ones. */
INLINE const uint8_t *mask_last(size_t kept, size_t width) {
    static const _Alignas(64)
        uint64_t zeros_then_ones[16] = {[8] = UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                        UINT64_MAX,       UINT64_MAX, UINT64_MAX, UINT64_MAX};
    return (const uint8_t *)zeros_then_ones + 64 - width + kept;
}

/* The word that comes first in the message is the low half only in reflected order. */
INLINE block block_in_order(uint64_t first, uint64_t second, bool reflected) {
    return reflected ? block_make(first, second) : block_make(second, first);
}

/* The K of each word in a block that starts `distance` bytes before the end. */
INLINE block block_weights(const struct constants *constants, size_t distance, bool reflected) {
    const block weights = block_load_words(near_powers(constants, distance));
    return reflected ? weights : block_swap(weights);
}

INLINE block block_weigh(block words, block weights) {
    return block_xor(block_multiply_low(words, weights), block_multiply_high(words, weights));
}

INLINE vec vec_weigh(vec words, const uint64_t *powers, vec sum, bool reflected) {
    const vec weights = vec_load_words(powers);
    return vec_multiply_add(words, reflected ? weights : vec_swap(weights), sum);
}

/* The state acts as if added to the message's first word. */
INLINE vec load_with_state(uint64_t state, const uint8_t *data, bool reflected) {
    return vec_xor(vec_load(data, reflected), vec_first(block_in_order(state, 0, reflected)));
}

/* Weighs the last `size` bytes, from `powers` on, of a message that is at least a vector long. Its
 * last vector overlaps the one before, so the bytes that they share are masked off. */
INLINE vec weigh_rest(const uint8_t *data, size_t size, const uint64_t *powers,
                      const struct constants *constants, bool reflected) {
    const uint8_t *last = data + size - VEC_BYTES;
    const vec kept = vec_load(mask_last((size - 1) % VEC_BYTES + 1, VEC_BYTES), reflected);
    vec sum = vec_weigh(vec_and(vec_load(last, reflected), kept), near_powers(constants, VEC_BYTES),
                        vec_first(block_twice(0)), reflected);
    NOT_UNROLLED
    for (; data < last; data += VEC_BYTES, powers += VEC_WORDS) {
        sum = vec_weigh(vec_load(data, reflected), powers, sum, reflected);
    }
    return sum;
}

/* For more than VEC_BYTES. The state joins last, so a chain of calls waits for little. */
INLINE block weigh_vectors(uint64_t state, const uint8_t *data, size_t size,
                           const struct constants *constants, bool reflected) {
    const uint64_t *powers = near_powers(constants, size);
    const vec rest =
        weigh_rest(data + VEC_BYTES, size - VEC_BYTES, powers + VEC_WORDS, constants, reflected);
    return vec_sum(vec_weigh(load_with_state(state, data, reflected), powers, rest, reflected));
}

/* For 16 to 32 bytes. */
INLINE block weigh_two_blocks(uint64_t state, const uint8_t *data, size_t size,
                              const struct constants *constants, bool reflected) {
    const block first = block_xor(block_load(data, reflected), block_in_order(state, 0, reflected));
    const block last = block_and(block_load(data + size - BLOCK_BYTES, reflected),
                                 block_load(mask_last(size - BLOCK_BYTES, BLOCK_BYTES), reflected));
    return block_xor(block_weigh(last, block_weights(constants, BLOCK_BYTES, reflected)),
                     block_weigh(first, block_weights(constants, size, reflected)));
}

/* For 8 to 16 bytes. */
INLINE block weigh_two_words(uint64_t state, const uint8_t *data, size_t size,
                             const struct constants *constants, bool reflected) {
    uint64_t first = load_le64(data);
    uint64_t last = load_le64(data + size - 8) & load_le64(mask_last(size - 8, 8));
    if (!reflected) {
        first = __builtin_bswap64(first);
        last = __builtin_bswap64(last);
    }
    return block_xor(
        block_multiply_low(block_make(last, 0), block_make(*near_powers(constants, 8), 0)),
        block_multiply_low(block_make(first ^ state, 0),
                           block_make(*near_powers(constants, size), 0)));
}
