/* One step of slicing (Kounavis and Berry, 2005): up to four bytes by independent lookups.
 * States are in message order. */
#ifndef HOTLOOP_GENERIC_SLICE_STEP_H
#define HOTLOOP_GENERIC_SLICE_STEP_H

#include "constants.h"
#include "generic/loads.h"

/* Passed by value, so that after inlining `wide` is a constant. */
struct slicer {
    bool wide;
    const void *tables;
};

INLINE struct slicer wide_slicer(const struct constants *constants) {
    return (struct slicer){true, constants->tables};
}

INLINE struct slicer slicer32(bool castagnoli) {
    return (struct slicer){false, castagnoli ? &hotloop_tables_crc32c : &hotloop_tables_crc32};
}

INLINE uint64_t slice_lookup(struct slicer slicer, unsigned first_row, uint32_t word,
                             unsigned bytes) {
    uint64_t wide = 0;
    uint32_t narrow = 0;
    UNROLLED
    for (unsigned byte = 0; byte < bytes; byte++) {
        const size_t row = first_row + bytes - 1 - byte, column = word >> 8 * byte & 0xff;
        if (slicer.wide) {
            wide ^= ((const struct wide_tables *)slicer.tables)->rows[row][column];
        } else {
            narrow ^= ((const struct narrow_tables *)slicer.tables)->rows[row][column];
        }
    }
    return slicer.wide ? wide : narrow;
}

INLINE uint64_t slice_step(struct slicer slicer, uint64_t state, uint32_t word, unsigned bytes) {
    const uint64_t kept = slicer.wide || bytes < 4 ? state >> 8 * bytes : 0;
    return kept ^ slice_lookup(slicer, WORD_ROWS, (uint32_t)state ^ word, bytes);
}

/* The first size % 4 bytes of data, in one step. */
INLINE uint64_t slice_odd_bytes(struct slicer slicer, uint64_t state, const uint8_t *data,
                                size_t size) {
    if (LIKELY(!(size & 2))) {
        return LIKELY(size & 1) ? slice_step(slicer, state, *data, 1) : state;
    }
    return size & 1 ? slice_step(slicer, state, load_le16(data) | (uint32_t)data[2] << 16, 3)
                    : slice_step(slicer, state, load_le16(data), 2);
}

/* Between a state and message order, in either direction. */
INLINE uint64_t message_order(uint64_t state, bool reflected) {
    return reflected ? state : __builtin_bswap64(state);
}

#endif
