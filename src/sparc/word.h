/* The word operations on VIS3. */
#ifndef HOTLOOP_SPARC_WORD_H
#define HOTLOOP_SPARC_WORD_H

#include "target.h"

INLINE uint64_t word_multiply(uint64_t a, uint64_t b, uint64_t *high) {
    uint64_t low;
    __asm__("xmulx %1, %2, %0" : "=r"(low) : "r"(a), "r"(b));
    __asm__("xmulxhi %1, %2, %0" : "=r"(*high) : "r"(a), "r"(b));
    return low;
}

INLINE uint64_t word_reverse_bytes(uint64_t word) {
    return byte_swap64(word);
}

#endif
