/* The multiply64 of kernels/primitives.h on VIS3. */
#ifndef HOTLOOP_SPARC_MULTIPLY64_H
#define HOTLOOP_SPARC_MULTIPLY64_H

#include "compiler.h"

INLINE uint64_t multiply64(uint64_t a, uint64_t b, uint64_t *high) {
    uint64_t low;
    __asm__("xmulx %1, %2, %0" : "=r"(low) : "r"(a), "r"(b));
    __asm__("xmulxhi %1, %2, %0" : "=r"(*high) : "r"(a), "r"(b));
    return low;
}

#endif
