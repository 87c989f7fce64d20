/* A carry-less multiplier in software: Horner's rule, on four bits of b at a time. */
#ifndef HOTLOOP_KERNELS_PLAIN_MULTIPLY64_H
#define HOTLOOP_KERNELS_PLAIN_MULTIPLY64_H

#include "compiler.h"

OUT_OF_LINE uint64_t multiply64(uint64_t a, uint64_t b, uint64_t *high) {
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

#endif
