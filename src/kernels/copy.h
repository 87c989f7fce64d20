/* Copying and checksumming in turns, for any kernel. */
#ifndef HOTLOOP_KERNELS_COPY_H
#define HOTLOOP_KERNELS_COPY_H

#include "compiler.h"
#include "kernels/thresholds.h"

/* Copies the start of the data, and returns how much that was. */
INLINE size_t copy_a_turn(uint8_t *copy, const uint8_t *data, size_t size) {
    size_t part = size < COPY_TURN_MAX ? size : COPY_TURN_MAX;
    HIDE_VALUE(part); /* for a size with a known bound, GCC would inline a slow `rep movs` */
    copy_bytes(copy, data, part);
    return part;
}

#endif
