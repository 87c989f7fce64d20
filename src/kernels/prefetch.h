/* Prefetching ahead of a loop, for cores whose own prefetcher starts late on a new input.
 *
 * The loop asks for a line as it takes one, and on a long input first for its start. That runs on
 * past the end, by at most AHEAD_MAX bytes, which serves a caller that reads a buffer in parts.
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

enum { PREFETCH_STEP = 8 * CACHE_LINE };

/* The same from one distance after data to another, in whole steps. */
INLINE void prefetch_span(const uint8_t *data, size_t from, size_t to) {
    NOT_UNROLLED
    for (; from + PREFETCH_STEP <= to; from += PREFETCH_STEP) {
        prefetch_lines(data, from, PREFETCH_STEP);
    }
}

INLINE size_t distance_ahead(size_t size) {
    return size / 4 < AHEAD_MAX ? size / 4 : AHEAD_MAX;
}

/* How far ahead a network reads in strips. */
INLINE size_t stretch_of(size_t size) {
    return size / 2 < STRETCH_MAX ? size / 2 : STRETCH_MAX;
}

/* Asks for the start of a long input, and returns how far ahead the loop should prefetch. */
INLINE size_t prefetch_start(const uint8_t *data, size_t size) {
    if (size >= PREFETCH_START_MIN) {
        prefetch_span(data, 0, distance_ahead(size));
    }
    return distance_ahead(size);
}

/* A network has more instructions for each line than folding, so the CPU sees less far by itself.
 */
INLINE size_t prefetch_network_start(const uint8_t *data, size_t size) {
    const size_t distance = prefetch_start(data, size);
    return distance > NETWORK_AHEAD_MIN ? distance : NETWORK_AHEAD_MIN;
}

#endif
