/* The shapes that a tuning may name. Only those that one does name are compiled, and scripts/tune
 * races them all. */
#ifndef HOTLOOP_KERNELS_SHAPES_H
#define HOTLOOP_KERNELS_SHAPES_H

/* clang-format off */

/* FUSED(wides, words, units, tail) is the loop v<wides>s<words>x<units>, as corsix/fast-crc32 writes
 * it. A unit's wides and its run of words should take equally long, and a stride needs enough units
 * that no multiply waits for another. What is left at the end has runs of `tail` words. */
#define EACH_FUSED_SHAPE(FUSED) \
    FUSED(1,  8, 2, 4) \
    FUSED(1, 11, 2, 4) \
    FUSED(2,  5, 4, 3) \
    FUSED(2,  8, 2, 4) \
    FUSED(2, 12, 1, 4) \
    FUSED(2, 16, 1, 4) \
    FUSED(3,  4, 1, 1) \
    FUSED(3,  8, 1, 3) \
    FUSED(3,  9, 1, 1) \
    FUSED(3, 16, 1, 4) \
    FUSED(4,  4, 1, 1) \
    FUSED(4,  4, 2, 2) \
    FUSED(4,  8, 1, 2) \
    FUSED(4,  8, 2, 2) \
    FUSED(4, 16, 1, 4) \
    FUSED(6, 12, 1, 2) \
    FUSED(8, 16, 1, 3)

/* BATCH(chained, weighed) is c<chained>w<weighed>: in a group of a batch, so many blocks go through
 * the instruction, and so many are weighed beside them. */
#define EACH_BATCH_SHAPE(BATCH) \
    BATCH(0, 0) \
    BATCH(4, 0) \
    BATCH(4, 2) \
    BATCH(4, 3) \
    BATCH(4, 4) \
    BATCH(2, 4) \
    BATCH(2, 6) \
    BATCH(0, 4)

/* clang-format on */

#endif
