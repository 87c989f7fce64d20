/* Offsets in a mask with one bit a byte, for scan.inc. */
#ifndef HOTLOOP_X86_SCAN_MASK_H
#define HOTLOOP_X86_SCAN_MASK_H

#include "compiler.h"

INLINE size_t first_in(uint64_t mask) {
    return (size_t)__builtin_ctzll(mask);
}

INLINE size_t last_in(uint64_t mask) {
    return 63 - (size_t)__builtin_clzll(mask);
}

#endif
