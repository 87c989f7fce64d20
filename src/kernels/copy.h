/* Copying and checksumming in turns, for any kernel. */
#ifndef HOTLOOP_KERNELS_COPY_H
#define HOTLOOP_KERNELS_COPY_H

#include "backend.h"
#include "kernels/thresholds.h"

INLINE uint64_t copy_then_update(update_kernel *update, uint64_t state, const uint8_t *data,
                                 size_t size, uint8_t *copy, const struct constants *constants) {
    for (size_t part; size > 0; data += part, copy += part, size -= part) {
        part = size < COPY_CHUNK ? size : COPY_CHUNK;
        HIDE_VALUE(part); /* for a size with a known bound, GCC would inline a slow `rep movs` */
        memcpy(copy, data, part);
        state = update(state, data, part, constants);
    }
    return state;
}

#endif
