/* A `lane` as two integers, for a CPU that multiplies in those. WORD_PRIMITIVES must define:
 *
 *     uint64_t word_multiply(uint64_t a, uint64_t b, uint64_t *high)   the carry-less product
 *     uint64_t word_reverse_bytes(uint64_t word)
 */
#ifndef HOTLOOP_KERNELS_PLAIN_LANE_H
#define HOTLOOP_KERNELS_PLAIN_LANE_H

#include "kernels/loads.h"
#include "kernels/parameters.h"

#ifndef WORD_PRIMITIVES
#error "a lane of two integers needs WORD_PRIMITIVES in place of LANE_PRIMITIVES"
#endif

#include WORD_PRIMITIVES

typedef struct {
    uint64_t low, high;
} lane;

INLINE lane lane_make(uint64_t low, uint64_t high) {
    return (lane){low, high};
}

INLINE uint64_t lane_low(lane b) {
    return b.low;
}

INLINE uint64_t lane_high(lane b) {
    return b.high;
}

INLINE lane lane_xor(lane a, lane b) {
    return lane_make(a.low ^ b.low, a.high ^ b.high);
}

INLINE lane lane_and(lane a, lane b) {
    return lane_make(a.low & b.low, a.high & b.high);
}

INLINE lane lane_swap(lane b) {
    return lane_make(b.high, b.low);
}

INLINE uint64_t load_message_word(const uint8_t *bytes, bool reflected) {
    if (LOAD_ALIGNMENT == 8 && !reflected && IS_BIG_ENDIAN) {
        return load_aligned_native64(bytes);
    }
    const uint64_t word = LOAD_ALIGNMENT == 8 ? load_aligned_le64(bytes) : load_le64(bytes);
    return reflected ? word : word_reverse_bytes(word);
}

INLINE lane lane_load(const uint8_t *bytes, bool reflected) {
    const uint64_t first = load_message_word(bytes, reflected);
    const uint64_t second = load_message_word(bytes + 8, reflected);
    return reflected ? lane_make(first, second) : lane_make(second, first);
}

INLINE lane lane_load_words(const uint64_t *words, bool reflected) {
    return reflected ? lane_make(words[0], words[1]) : lane_make(words[1], words[0]);
}

INLINE lane lane_multiply_low(lane a, lane b) {
    lane product;
    product.low = word_multiply(a.low, b.low, &product.high);
    return product;
}

INLINE lane lane_multiply_high(lane a, lane b) {
    return lane_multiply_low(lane_swap(a), lane_swap(b));
}

INLINE lane lane_multiply_add(lane a, lane b, lane sum) {
    return lane_xor(lane_xor(sum, lane_multiply_low(a, b)), lane_multiply_high(a, b));
}

#endif
