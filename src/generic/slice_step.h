/* One step of slicing (Kounavis and Berry, 2005): up to four bytes by independent lookups.
 * States are in message order. `wide` is false when the state is known to fit in 32 bits. */
#ifndef HOTLOOP_GENERIC_SLICE_STEP_H
#define HOTLOOP_GENERIC_SLICE_STEP_H

#include "constants.h"
#include "generic/loads.h"

INLINE uint64_t slice_lookup(const uint64_t table[SLICE_BYTES][256], uint32_t word, unsigned bytes,
                             bool wide) {
    uint64_t sum = 0;
    UNROLLED
    for (unsigned byte = 0; byte < bytes; byte++) {
        sum ^= table[bytes - 1 - byte][word >> 8 * byte & 0xff];
    }
    return wide ? sum : (uint32_t)sum;
}

INLINE uint64_t slice_step(const struct slicing_tables *tables, uint64_t state, uint32_t word,
                           unsigned bytes, bool wide) {
    const uint64_t kept = wide || bytes < 4 ? state >> 8 * bytes : 0;
    return kept ^ slice_lookup(tables->word, (uint32_t)state ^ word, bytes, wide);
}

/* The first size % 4 bytes of data. */
INLINE uint64_t slice_odd_bytes(const struct slicing_tables *tables, uint64_t state,
                                const uint8_t *data, size_t size, bool wide) {
    if (size & 1) {
        state = slice_step(tables, state, *data++, 1, wide);
    }
    return size & 2 ? slice_step(tables, state, load_le16(data), 2, wide) : state;
}

/* Between a state and message order, in either direction. */
INLINE uint64_t message_order(uint64_t state, bool reflected) {
    return reflected ? state : __builtin_bswap64(state);
}

#endif
