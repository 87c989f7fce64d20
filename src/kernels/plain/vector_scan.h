/* The scans' comparisons, on the compiler's own 16-byte vectors. An element's flag is all its bits.
 * The including header adds the load, and the functions on masks. */
#ifndef HOTLOOP_KERNELS_PLAIN_VECTOR_SCAN_H
#define HOTLOOP_KERNELS_PLAIN_VECTOR_SCAN_H

#define CHUNK_TYPE uint8_t VECTOR_OF(16)
#include "kernels/chunk.h"

typedef uint32_t chunk_of_32 VECTOR_OF(16);
typedef unsigned long long chunk_of_64 VECTOR_OF(16);

enum { CHUNK_ALIGNMENT = 1 };

INLINE chunk chunk_repeat8(uint8_t byte) {
    return (chunk){0} + byte;
}

INLINE chunk chunk_repeat64(uint64_t word) {
    return (chunk)(chunk_of_64){word, word};
}

INLINE chunk chunk_and(chunk a, chunk b) {
    return a & b;
}

INLINE chunk chunk_or(chunk a, chunk b) {
    return a | b;
}

INLINE chunk chunk_equal8(chunk a, chunk b) {
    return (chunk)(a == b);
}

INLINE chunk chunk_equal32(chunk a, chunk b) {
    return (chunk)((chunk_of_32)a == (chunk_of_32)b);
}

INLINE chunk chunk_at_most8(chunk a, chunk b) {
    return (chunk)(a <= b);
}

INLINE void scan_leave(bool for_narrower) {
    (void)for_narrower;
}

#endif
