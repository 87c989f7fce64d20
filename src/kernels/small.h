/* Slicing in the least space, for firmware: single steps, which need only the word tables. Braids
 * would gain nothing on a CPU that runs one instruction at a time. */
#ifndef HOTLOOP_KERNELS_SMALL_H
#define HOTLOOP_KERNELS_SMALL_H

#include "kernels/slice.h"

INLINE uint64_t single_steps(struct slicer slicer, uint64_t state, const uint8_t *data,
                             size_t size) {
    while (size > 0) {
        if (size < SLICE_BYTES || bytes_to_align(data, WORD_ALIGNMENT) != 0) {
            state = slice_step(slicer, state, *data++, 1);
            size--;
        } else {
            NOT_UNROLLED
            for (; size >= SLICE_BYTES; data += SLICE_BYTES, size -= SLICE_BYTES) {
                state = slice_step(slicer, state, load_slice(data), SLICE_BYTES);
            }
        }
    }
    return state;
}

OUT_OF_LINE uint32_t single_steps32(uint32_t state, const uint8_t *data, size_t size,
                                    const void *word_tables) {
    return (uint32_t)single_steps((struct slicer){false, word_tables, NULL}, state, data, size);
}

OUT_OF_LINE uint64_t single_steps64(uint64_t state, const uint8_t *data, size_t size,
                                    const void *word_tables) {
    return single_steps((struct slicer){true, word_tables, NULL}, state, data, size);
}

/* The state after any number of bytes. */
INLINE uint64_t route_word_tables(enum family family, uint64_t state, const uint8_t *data,
                                  size_t size, const struct constants *constants) {
    const void *word_tables = slicer_of(family, constants).word_tables;
    if (is_fixed32(family)) {
        return single_steps32((uint32_t)state, data, size, word_tables);
    }
    const bool reflected = is_reflected(family);
    return message_order(single_steps64(message_order(state, reflected), data, size, word_tables),
                         reflected);
}

#endif
