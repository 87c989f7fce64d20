/* The word operations in plain C. */
#ifndef HOTLOOP_KERNELS_PLAIN_WORD_H
#define HOTLOOP_KERNELS_PLAIN_WORD_H

#include "target.h"

/* Horner's rule, on four bits of b at a time. */
OUT_OF_LINE uint64_t word_multiply(uint64_t a, uint64_t b, uint64_t *high) {
    uint64_t lows[16] = {0}, highs[16] = {0}, low = 0, top = 0;
    for (size_t digit = 1; digit < 16; digit++) {
        lows[digit] = lows[digit / 2] << 1 ^ (digit & 1) * a;
        highs[digit] = highs[digit / 2] << 1 | lows[digit / 2] >> 63;
    }
    for (int place = 60; place >= 0; place -= 4) {
        top = (top << 4 | low >> 60) ^ highs[b >> place & 15];
        low = low << 4 ^ lows[b >> place & 15];
    }
    *high = top;
    return low;
}

INLINE uint64_t word_reverse_bytes(uint64_t word) {
    return byte_swap64(word);
}

#endif
