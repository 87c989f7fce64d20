/* The scans' primitives on the vector facility. A mask has four bits a byte, and the
 * first byte's are the highest. */
#ifndef HOTLOOP_S390X_CHUNK_SCAN_H
#define HOTLOOP_S390X_CHUNK_SCAN_H

#include "kernels/byteset.h"
#include "kernels/plain/vector_scan.h"

INLINE chunk chunk_load(const uint8_t *bytes) {
    chunk loaded;
    copy_bytes(&loaded, bytes, sizeof loaded);
    return loaded;
}

/* Each pair of bytes is shifted by four bits, and vpkh keeps its low byte: half of each flag. */
INLINE uint64_t chunk_flagged(chunk flags) {
    typedef uint16_t pairs VECTOR_OF(16);
    chunk_of_64 packed;
    __asm__("vpkh %0, %1, %1" : "=v"(packed) : "v"((pairs)flags >> 4));
    return packed[0];
}

INLINE uint64_t chunk_unflagged(chunk flags) {
    return ~chunk_flagged(flags);
}

/* Each flag keeps the bit for its place in its half. A product sums a half into its top byte. */
INLINE uint64_t chunk_bits(chunk flags) {
    const chunk_of_64 bits = (chunk_of_64)(flags & chunk_repeat64(UINT64_C(0x0102040810204080)));
    return bits[0] * EVERY_BYTE >> 56 | bits[1] * EVERY_BYTE >> 56 << 8;
}

INLINE size_t mask_first(uint64_t mask) {
    return leading_zeros(mask) / 4;
}

INLINE size_t mask_last(uint64_t mask) {
    return 15 - trailing_zeros(mask) / 4;
}

#endif
