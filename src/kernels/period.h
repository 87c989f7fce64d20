/* A shortener for a polynomial with a short period. If x^(8L) = 1 modulo P, bytes that are L apart
 * weigh the same, so the message's windows of L bytes are just added up. That is the network
 * q = m + q@L on single bytes, with its whole history in registers. */
#ifndef HOTLOOP_KERNELS_PERIOD_H
#define HOTLOOP_KERNELS_PERIOD_H

#include "kernels/contract/chunk_xor.h"
#include "kernels/thresholds.h"

/* `chunks` is a constant. */
INLINE void add_window(chunk *sums, size_t chunks, const uint8_t *window) {
    UNROLLED_FULLY
    for (size_t index = 0; index < chunks; index++) {
        sums[index] = chunk_xor(sums[index], chunk_load(window + index * CHUNK_BYTES));
    }
}

/* Each window is loaded as `chunks` chunks, and what the sum has beyond the period is dropped. */
INLINE size_t add_windows(size_t chunks, size_t period, uint64_t state, const uint8_t *data,
                          size_t size, uint8_t *shorter, enum reading reading) {
    const uint8_t *end = data + size;
    chunk sums[PERIOD_MAX / CHUNK_BYTES];
    UNROLLED_FULLY
    for (size_t index = 0; index < chunks; index++) {
        sums[index] = chunk_load(data + index * CHUNK_BYTES);
    }
    data += period;
    /* Windows may come in any order, and memory serves four streams of addresses faster than one.
     */
    if (UNLIKELY(reading == IN_STRIPS)) {
        const size_t quarter = (size - 2 * PERIOD_MAX) / (4 * period) * period;
        NOT_UNROLLED
        for (const uint8_t *stop = data + quarter; data != stop; data += period) {
            NOT_UNROLLED
            for (size_t index = 0; index < 4; index++) {
                add_window(sums, chunks, data + index * quarter);
            }
        }
        data += 3 * quarter;
    }
    NOT_UNROLLED
    for (; data < end - PERIOD_MAX; data += period) {
        add_window(sums, chunks, data);
    }
    sums[0] = chunk_xor(sums[0], chunk_of_state(state));
    UNROLLED_FULLY
    for (size_t index = 0; index < chunks; index++) {
        chunk_store_aligned(shorter + index * CHUNK_BYTES, sums[index]);
    }
    return end_shorter(shorter, period, data, end);
}

/* A `shortener`, for more than PERIOD_MAX bytes. It writes the sum and then the bytes
 * after the last window, which again makes more than PERIOD_MAX. */
INLINE size_t shorten_by_period(uint64_t state, const uint8_t *data, size_t size, uint8_t *shorter,
                                size_t period, enum reading reading) {
    enum { CHUNKS = PERIOD_MAX / CHUNK_BYTES, FEWER = CHUNKS * 3 / 4 };
    return period <= FEWER * CHUNK_BYTES
               ? add_windows(FEWER, period, state, data, size, shorter, reading)
               : add_windows(CHUNKS, period, state, data, size, shorter, reading);
}

#endif
