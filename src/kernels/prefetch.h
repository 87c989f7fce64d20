/* Prefetching ahead of a loop, for cores whose own prefetcher starts late on a new block.
 *
 * The loop first asks for the start of its input, and then for each line as it takes one. That runs
 * on past the end, by at most AHEAD_MAX bytes, which serves a caller that reads blocks in sequence.
 * A prefetch never faults. */
#ifndef HOTLOOP_KERNELS_PREFETCH_H
#define HOTLOOP_KERNELS_PREFETCH_H

#include "kernels/loads.h"
#include "kernels/thresholds.h"

/* The lines of `size` bytes, a constant, that begin `ahead` bytes after data. */
INLINE void prefetch_lines(const uint8_t *data, size_t ahead, size_t size) {
    UNROLLED
    for (size_t at = 0; at < size; at += CACHE_LINE) {
        prefetch((const void *)((uintptr_t)data + ahead + at));
    }
}

/* The same for any size, of which it leaves out what is less than eight lines. */
INLINE void prefetch_span(const uint8_t *data, size_t ahead, size_t size) {
    enum { STEP = 8 * CACHE_LINE };
    NOT_UNROLLED
    for (size_t at = ahead; at + STEP <= ahead + size; at += STEP) {
        prefetch_lines(data, at, STEP);
    }
}

INLINE size_t distance_ahead(size_t size) {
    return size / 4 < AHEAD_MAX ? size / 4 : AHEAD_MAX;
}

/* Asks for the start of an input, and returns how far ahead its loop should prefetch. */
INLINE size_t prefetch_start(const uint8_t *data, size_t size) {
    prefetch_span(data, 0, distance_ahead(size));
    return distance_ahead(size);
}

#endif
